-- The server makes the new index from the postings when it starts.
DROP TABLE "JobSearch";

-- Compressing these takes far longer than reading them, and a page is read fastest from its own row.
ALTER TABLE "SearchPage" ALTER "lines" SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);
ALTER TABLE "SearchShard" ALTER "content" SET STORAGE EXTERNAL;
