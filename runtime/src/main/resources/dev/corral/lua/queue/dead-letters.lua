-- Reads one page of dead letters, oldest first. Changes nothing.
-- KEYS: see lanes.lua    ARGV: 1 the id to start after or '', 2 page size
-- Returns: the entries, each an id and its fields
return redis.call('XRANGE', queueOf(KEYS).dead, ARGV[1] == '' and '-' or '(' .. ARGV[1], '+', 'COUNT', ARGV[2])
