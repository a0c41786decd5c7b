# Drops indentation, and the comments that start a line, from JavaScript or CSS. Each line keeps
# its number, so a stack trace from the built site points into the sources.
{
  sub(/^[ \t]+/, "")
  if (!in_comment && /^\/\//) $0 = ""
  if (/^\/\*/) in_comment = 1
  if (in_comment) {
    end = index($0, "*/")
    in_comment = !end
    $0 = end ? substr($0, end + 2) : ""
  }
  # Types of parameters, and casts.
  gsub(/\/\*\* @type \{[^*]*\} \*\/ ?/, "")
  print
}
