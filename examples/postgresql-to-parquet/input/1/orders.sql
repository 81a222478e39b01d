CREATE TABLE "orders" (
  "id"         BIGINT PRIMARY KEY,
  "items"      INTEGER NOT NULL,
  "total"      DECIMAL(12, 2) NOT NULL,
  "weight"     DOUBLE PRECISION,
  "placed_at"  TIMESTAMP WITH TIME ZONE NOT NULL,
  "shipped_on" DATE
);

INSERT INTO "orders" VALUES
  (1, 1, 0.10, 2, '2024-03-01 09:00:00+00:00', NULL),
  (2, 3, 0.20, 5, '2024-03-01 18:15:00+09:00', NULL);
