-- The least that limits a rate: a counter per one-second window.
-- KEYS: 1 counter
-- Returns: the calls so far in this window
local calls = redis.call('INCR', KEYS[1])
if calls == 1 then redis.call('PEXPIRE', KEYS[1], 1000) end
return calls
