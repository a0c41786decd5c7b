export default {
  "live.title": "Live game",
  "live.invite": "Invite a friend",
  "live.entry.invite": "You are invited to play",
  "live.entry.watch": "Watch a game",
  "live.entry.seat": "Take your seat here",
  "live.rules": "Rules: {variant}",
  "live.disclosure":
    "Turns travel through relays: {relays}. A relay can see the players’ IP addresses, and when and how much they send. Names and turns are encrypted: only people with the link can read them. Nothing connects until you go on. If you play, the site then connects whenever it is open, until the game is over, to tell you of your turn.",
  "live.no-relays":
    "After each turn you send your friend a link, and open the one that comes back. Nothing else connects.",
  "live.name": "Your name (up to {most} characters)",
  "live.start": "Start",
  "live.start.empty": "Empty board",
  "live.start.fair": "Stones already placed",
  "live.clock-note":
    "Minutes for each player, plus seconds for each turn. The network is allowed {seconds} seconds more. With no clock, a game can wait for days.",
  "live.create": "Make the invitation",
  "live.join": "Join the game",
  "live.enter.invite": "Only watch",
  "live.enter.watch": "Watch",
  "live.enter.seat": "Go on with my game",

  "live.off":
    "This site has no relay, so it cannot open this invitation. Invite your friend from New game instead.",
  "live.damaged": "This invitation is damaged or cut short. Ask for it again.",
  "live.unknown-rules":
    "This invitation is for rules that are not played here. The known ones are {known}.",
  "live.unusable":
    "This invitation does not fit its game, or comes from a newer version. Reload, or ask for it again.",
  "live.withdrawn": "This invitation was withdrawn. Ask your friend for a new one.",
  "live.fragile":
    "This browser may forget your seat. Keep its link somewhere safe, or open it in your usual browser.",
  "live.unreadable": "What is stored of this game cannot be read. Its turns are still in My games.",
  "live.searching": "Looking for the game…",
  "live.not-found":
    "No relay in reach has this game. Ask your friend to open it: it will appear here by itself, or they will have a new link to send.",

  "live.connection.connecting": "Connecting…",
  "live.connection.open": "Connected",
  "live.connection.some": "Connected to {open} of {all} relays",
  "live.connection.limited": "Waiting to send: the relay asks for a pause",
  "live.connection.refusing": "The relay refuses this game",
  "live.connection.lost": "No relay in reach",

  "live.show-link": "Link and QR code",
  "live.heading.invite": "Your invitation",
  "live.heading.watch": "Let others watch",
  "live.heading.turn": "Go on by link",
  "live.heading.seat": "Move my seat",
  "live.about.invite":
    "The first to join plays you. You may close this page: the game is in My games.",
  "live.about.watch": "Anyone with this link sees the names and the turns.",
  "live.about.turn": "This link carries your turns. Open the one that your friend sends back.",
  "live.about.seat":
    "Open this link in the browser where you want to go on. Whoever has it plays as you, so keep it to yourself.",
  "live.send": "Send the invitation",
  "live.line.invite": "Play Seega with me! Just open this link:",
  "live.line.watch": "Watch this game of Seega:",
  "live.line.turn": "Our game of Seega goes on:",
  "live.line.seat": "My seat at a game of Seega, for me alone:",
  "live.by-link": "The game can go on by link.",
  "live.link.known": "That link has nothing new.",
  "live.link.early": "That link needs an earlier one.",
  "live.link.stranger": "That link is not from a player.",
  "live.link.damaged": "That link is damaged or cut short.",

  "live.alone": "Nobody has joined yet.",
  "live.host-away": "{name} is away. Your turns will be waiting.",
  "live.watching": "You are watching.",
  "live.seat-taken": "Both seats are filled, so you are watching.",
  "live.refused": "A message that breaks the rules was ignored.",
  "live.misdated":
    "This device’s date or time is wrong, and relays refuse that. Please set it right.",
  "live.unconfirmed": "Not final yet: this has still to reach {name}.",
  "live.unconfirmed-watch": "Not final yet: this has still to reach both players.",
  "live.rewritten":
    "A player’s device tried to rewrite earlier turns. The game stands as you knew it.",
  "live.time.grace":
    "{name} is out of time. After {seconds} seconds more, and once connected, you may claim the win.",
  "live.time.up": "{name} is out of time.",
  "live.time.claim": "Claim the win",
  "live.time.claiming": "Checking…",

  "live.rematch.ask": "Rematch",
  "live.rematch.asked": "Rematch asked",
  "live.rematch.accept": "Accept rematch",
  "live.rematch.asks": "{name} wants a rematch.",
  "live.next": "Next game",

  "live.say": "Say something",
  "live.quote": "{name}: {phrase}",
  "live.said-enough": "No phrases are left for this game.",
  "live.phrase.hello": "Hello!",
  "live.phrase.luck": "Good luck!",
  "live.phrase.nice": "Well played!",
  "live.phrase.oops": "Oops!",
  "live.phrase.moment": "One moment.",
  "live.phrase.thanks": "Thank you!",
  "live.phrase.good-game": "Good game!",
  "live.phrase.bye": "I must go.",
};
