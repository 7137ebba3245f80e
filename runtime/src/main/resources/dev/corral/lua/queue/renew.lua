-- Extends a worker's lease on a call. Safe to retry.
-- KEYS: see lanes.lua    ARGV: 1 id, 2 token, 3 lease in ms
-- Returns: 1 renewed; 0 the call is another worker's, or gone
local queue, id, token, leaseMillis = queueOf(KEYS), ARGV[1], ARGV[2], ARGV[3]
local tries, holder = runOf(queue, id)
if holder ~= token then return 0 end
writeThoughFull(queue)
hold(queue, id, tries, token, leaseMillis)
return 1
