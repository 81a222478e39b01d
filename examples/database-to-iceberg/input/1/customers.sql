CREATE TABLE "customers" (
  "id"         BIGINT PRIMARY KEY,
  "name"       VARCHAR(100) NOT NULL,
  "balance"    DECIMAL(12, 2) NOT NULL,
  "deleted"    BOOLEAN DEFAULT FALSE NOT NULL,
  "updated_at" TIMESTAMP WITH TIME ZONE NOT NULL
);

INSERT INTO "customers" VALUES
  (1, 'Harbour Books', 120.55, FALSE, '2024-03-01 09:00:00+00:00'),
  (2, '한빛상회', 7.25, FALSE, '2024-03-01 18:15:00+09:00'),
  (3, 'Twin Mills', -12.35, FALSE, '2024-03-01 09:30:00+00:00');
