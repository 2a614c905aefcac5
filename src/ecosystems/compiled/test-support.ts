/** Matches the path of a package or crate that looks like production, but whose name says that it serves tests. */
export const SERVES_TESTS =
  /(?:^|[/_-])(?:test\w*|[a-z]*(?<!la|con|pro|at|fas|shor)tests?|testing|mocks?|fakes?|e2e|integration|examples?|bench\w*|fuzz\w*)(?:$|[/_-])/i;

/** Go and Rust keep no tests in folders of these names, so code there is as much the product as any other. */
export const ORDINARY_FOLDER = /(?<=^|\/)(?:specs?|docs?)\//g;
