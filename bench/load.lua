-- For wrk: posts the lines of a file in a random order, and counts replies that lack the expected text or hold an error.
local requests, threads = {}, {}
local expected
wrong = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  for body in io.lines(args[1]) do
    table.insert(requests, wrk.format("POST", "/graphql", { ["Content-Type"] = "application/json" }, body))
  end
  expected = args[2]
  math.randomseed(tonumber(args[3]))
end

function request()
  return requests[math.random(#requests)]
end

function response(status, _, body)
  if status ~= 200 or not body:find(expected, 1, true) or body:find('"errors":', 1, true) then
    wrong = wrong + 1
  end
end

function done(summary)
  local errors = summary.errors
  local failed = threads[1]:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout
  io.write(string.format('\n{"rate":%f,"failed":%d}', summary.requests / summary.duration * 1e6, failed))
end
