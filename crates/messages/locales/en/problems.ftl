### What problems share. Each has its `question` and `rules` in problems/NAME.ftl.

NameFault-Unknown = there is no problem named { $name }

VariedQuestion-IceGone = On which day is all the { -ice } gone?
VariedQuestion-Soonest = How soon can the { -walker } get away?
VariedQuestion-LongestWait = How long can the { -walker } wait, and still get away?
VariedQuestion-OtherStamp = How few presses of the stamp leave no cell wrong?

promise-some-tomato = there is at least one tomato
promise-grass-to-home-and-hive = grass leads from the bear to its home, and to a hive

meaning-bear = bear
meaning-black = black
meaning-blank-side-up = blank side up
meaning-cradle = cradle
meaning-den = den
meaning-empty = empty
meaning-fire = fire
meaning-floor = floor
meaning-goal = goal
meaning-grass = grass
meaning-happy-side-up = happy side up
meaning-hedgehog = hedgehog
meaning-hive = hive
meaning-home = home
meaning-ice = ice
meaning-monster = monster
meaning-off = off
meaning-on = on
meaning-ripe = ripe
meaning-rock = rock
meaning-runner = runner
meaning-source = source
meaning-start = start
meaning-swan = swan
meaning-tree = tree
meaning-unripe = unripe
meaning-wall = wall
meaning-water = water
meaning-white = white
meaning-wilderness = wilderness
