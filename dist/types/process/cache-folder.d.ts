/** Where one kind of thing is kept between runs. */
export declare function cacheFolder(kind: string): string;
