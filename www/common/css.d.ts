// The bundler gives an imported style sheet as its text.
declare module "*.css" {
  const css: string;
  export default css;
}
