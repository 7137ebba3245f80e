-- Proves that a connection may run scripts and reaches a primary. Changes nothing. Safe to retry.
-- KEYS: 1 a key that is never written; none on Cluster, where a demoted node redirects instead
-- Returns: 1
if KEYS[1] then redis.call('DEL', KEYS[1]) end
return 1
