ALTER TABLE `shop`.`sales` ADD IF NOT EXISTS
  PARTITION (`date` = '2024-03-01') LOCATION 's3://example-bucket/sales/date=2024-03-01/'
  PARTITION (`date` = '2024-03-02') LOCATION 's3://example-bucket/sales/date=2024-03-02/'