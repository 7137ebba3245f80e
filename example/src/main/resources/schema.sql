CREATE TABLE product (
    id       BIGINT PRIMARY KEY,
    name     VARCHAR(100)   NOT NULL,
    category VARCHAR(40)    NOT NULL,
    price    NUMERIC(12, 2) NOT NULL,
    featured BOOLEAN        NOT NULL
);

CREATE TABLE stock (
    product_id BIGINT PRIMARY KEY,
    quantity   INT NOT NULL
);

CREATE TABLE purchase (
    id         BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    product_id BIGINT       NOT NULL,
    customer   VARCHAR(100) NOT NULL
);

CREATE TABLE gift_card (
    code    VARCHAR(40) PRIMARY KEY,
    balance NUMERIC(12, 2)   NOT NULL,
    -- The newest fencing token that this row has seen.
    fence   BIGINT DEFAULT 0 NOT NULL
);

CREATE TABLE last_viewed (
    customer   VARCHAR(100) PRIMARY KEY,
    product_id BIGINT NOT NULL
);

CREATE TABLE sales_report (
    written_at     TIMESTAMP WITH TIME ZONE DEFAULT CURRENT_TIMESTAMP NOT NULL,
    items_in_stock BIGINT NOT NULL
);
