-- Odd ids are teas and even ids are coffees. The first twenty are featured.
INSERT INTO product
SELECT x, 'Blend no. ' || x, CASE MOD(x, 2) WHEN 1 THEN 'tea' ELSE 'coffee' END, 5.00, x <= 20
FROM SYSTEM_RANGE(1, 500);

INSERT INTO stock SELECT id, 20 FROM product;

INSERT INTO gift_card (code, balance) VALUES ('WELCOME', 25.00);
