-- One row. "owed" counts the deletions whose remains must leave the database's files, and "cleared" those that have.
CREATE TABLE "ScrubCount" ("owed" INTEGER NOT NULL, "cleared" INTEGER NOT NULL);
INSERT INTO "ScrubCount" VALUES (0, 0);
