/** Without `ms`, it only lets the tasks that are due go first, such as a paint. @param {number} [ms] */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
