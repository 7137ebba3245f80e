-- Queues a call, unless the calls and dead letters together are at the bound. A retry would queue it twice.
-- KEYS: see lanes.lua
-- ARGV: 1 bound, 2 wake-up message, 3 format, 4 key, 5 method, 6 tenant, 7 arguments, 8 deadline in microseconds
-- Returns: 1 queued; 0 refused; -1 too late: its caller has given up, and may have queued later calls by now
if NOW > tonumber(ARGV[8]) then return -1 end
local queue = queueOf(KEYS)
if redis.call('XLEN', queue.calls) + redis.call('XLEN', queue.dead) >= tonumber(ARGV[1]) then return 0 end
append(queue, { 'format', ARGV[3], 'key', ARGV[4], 'method', ARGV[5], 'tenant', ARGV[6], 'arguments', ARGV[7] }, ARGV[2])
return 1
