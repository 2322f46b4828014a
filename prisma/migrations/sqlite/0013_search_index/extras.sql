-- The server makes the new index from the postings when it starts.
DROP TABLE "JobSearch";
