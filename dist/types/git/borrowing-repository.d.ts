export interface BorrowingRepository {
    gitDir: string;
    /** Object folders to read from. */
    lenders: readonly string[];
    objectFormat: string;
    shallowEdges: readonly string[];
    settings: readonly (readonly [key: string, value: string])[];
}
/**
 * Lays out an empty repository that reads another's objects. Unlike a worktree it leaves no trace in
 * the lender, and sees none of the lender's credentials or hooks.
 */
export declare function createBorrowingRepository(repository: BorrowingRepository): void;
