UPDATE "customers" SET "balance" = 99.95, "updated_at" = '2024-03-02 08:00:00+00:00' WHERE "id" = 1;
UPDATE "customers" SET "deleted" = TRUE, "updated_at" = '2024-03-02 08:05:00+00:00' WHERE "id" = 3;
INSERT INTO "customers" VALUES (4, 'New Leaf', 9.99, FALSE, '2024-03-02 08:10:00+00:00');
