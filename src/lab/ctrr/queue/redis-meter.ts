import type { Meter, Spending } from '../models/meter.ts';
import type { Study } from '../study/load-study.ts';
import type { Board } from './board.ts';

/** Spending that the log has not yet heard of stays counted. */
const START = `
for index, name in ipairs({'calls', 'tokens'}) do
  if tonumber(ARGV[index]) >= tonumber(redis.call('HGET', KEYS[1], name) or 0) then
    redis.call('HSET', KEYS[1], name, ARGV[index])
  end
end
redis.call('HSET', KEYS[1], 'mostCalls', ARGV[3], 'mostTokens', ARGV[4])
redis.call('HDEL', KEYS[1], 'stop')`;

const TAKE = `
local calls, tokens, mostCalls, mostTokens = unpack(redis.call('HMGET', KEYS[1], 'calls', 'tokens', 'mostCalls', 'mostTokens'))
if not mostCalls or calls + 1 > tonumber(mostCalls) or tokens + ARGV[1] > tonumber(mostTokens) then return 0 end
redis.call('HINCRBY', KEYS[1], 'calls', 1)
redis.call('HINCRBY', KEYS[1], 'tokens', ARGV[1])
return 1`;

/** By the server's clock, since hosts' clocks differ. */
const BOOK = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local start = math.max(now, tonumber(redis.call('HGET', KEYS[1], ARGV[1]) or 0))
redis.call('HSET', KEYS[1], ARGV[1], start + ARGV[2])
return start - now`;

/** The run's budget holds, whatever a worker's copy of the study says. */
export async function startMeter(
  { redis, keys }: Board,
  budget: Study['budget'],
  spent: Spending,
): Promise<void> {
  const { calls = Number.MAX_SAFE_INTEGER, tokens = Number.MAX_SAFE_INTEGER } = budget;
  await redis.eval(START, 1, keys.meter, spent.calls, spent.tokens, calls, tokens);
}

/** One budget, and one rate limit a model, for all workers together. */
export function redisMeter({ redis, keys }: Board): Meter {
  return {
    take: async (tokens) => (await redis.eval(TAKE, 1, keys.meter, tokens)) === 1,
    correct: async (tokens) => void (await redis.hincrby(keys.meter, 'tokens', tokens)),
    book: async (model, ms) =>
      Number(await redis.eval(BOOK, 1, keys.meter, `freeAt:${model}`, Math.ceil(ms))),
  };
}
