-- Notes which methods this JVM runs, and measures the queue. Safe to retry.
-- KEYS: see lanes.lua    ARGV: 1 ms for which the note holds, then each '<format> <method>'
-- Returns: calls, dead letters, ms until the first head is due or -1
local queue = queueOf(KEYS)
for i = 2, #ARGV do
  if i == 2 then writeThoughFull(queue) end
  redis.call('ZADD', queue.methods, 'GT', millisFromNow(ARGV[1]), ARGV[i])
end
redis.call('ZREMRANGEBYSCORE', queue.methods, '-inf', millisFromNow(0))
return { redis.call('XLEN', queue.calls), redis.call('XLEN', queue.dead), (firstHead(queue)) }
