/** An error with a `code`, like those that the rules throw. @param {string} code */
export const refusal = (code, message = code) => Object.assign(new Error(message), { code });
