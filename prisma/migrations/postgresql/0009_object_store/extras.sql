-- gc looks contents up by name. Those on a disk have none, and cost nothing here.
CREATE INDEX "Content_name_idx" ON "Content" ("repositoryId", "name") WHERE "name" IS NOT NULL;
