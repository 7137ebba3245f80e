create table if not exists corral_outbox (
  id varchar(36) not null primary key,
  namespace varchar(64) not null,
  format_version smallint not null,
  kind smallint not null,
  redis_key bytea not null
);
