import { BADGE_FILE, ENDPOINT_FILE, badgeFiles, badgeMarkdown } from "./badge-files.js";
export { badgeFiles, badgeMarkdown };
