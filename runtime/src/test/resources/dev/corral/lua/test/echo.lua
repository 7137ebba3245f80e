-- KEYS, ARGV: any
-- Returns: the keys and the arguments, as two lists
return pair({ unpack(KEYS) }, { unpack(ARGV) })
