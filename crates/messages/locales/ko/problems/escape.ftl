-step = 분

question = 고슴도치가 물을 피해 굴까지 가는 데 최소 몇 분이 걸릴까요?
rules =
    1분마다 고슴도치는 상하좌우로 한 칸 움직이고, 물은 상하좌우로 한 칸씩 퍼집니다.
    둘 다 바위를 지나지 못하고, 물은 굴에 들어가지 못합니다. 고슴도치는 물이 차는
    칸에 동시에 들어갈 수는 없지만, 그 칸에서 떠날 수는 있습니다. 굴까지 가는 최소
    시간을 출력합니다. 갈 수 없으면 KAKTUS를 출력합니다.

mistake-water-moves-second = { JOSA(-walker, "이") } { JOSA(-hazard, "과") } 동시에 도착하는 칸에 들어갑니다. 동시에 도착하면 { JOSA(-hazard, "이") } 먼저이니, 움직이기 전에 퍼뜨리거나 시간을 `<`로 비교하세요.
mistake-drowns-before-leaving = 지금 서 있는 칸에 { JOSA(-hazard, "이") } 닿으면 실패로 봅니다. { JOSA(-hazard, "이") } 오는 순간에 그 칸을 떠나는 것은 괜찮습니다. 들어가는 칸만 안전하면 됩니다.
mistake-rocks-stop-nothing = { JOSA(-walker, "과") } { JOSA(-hazard, "이") } 모두 `{ SYMBOL("X") }` 칸을 통과합니다. { JOSA(-obstacle, "은") } 둘 다 막습니다.
mistake-water-crosses-rock = { JOSA(-hazard, "이") } `{ SYMBOL("X") }` 칸을 통과합니다. { JOSA(-obstacle, "은") } { -walker }뿐 아니라 { -hazard }도 막습니다.
mistake-hedgehog-crosses-rock = { JOSA(-walker, "이") } `{ SYMBOL("X") }` 칸을 통과합니다. { JOSA(-obstacle, "은") } { -hazard }뿐 아니라 { -walker }도 막습니다.
mistake-never-flooded-counts-as-flooded = { JOSA(-hazard, "이") } 끝내 닿지 않는 칸을 처음부터 위험한 칸으로 봅니다. 그런 칸의 시간은 0이나 -1이 아니라 아주 큰 값이어야 합니다.
mistake-only-one-source = `{ SYMBOL("*") }` 하나에서만 퍼집니다. 여러 개일 수 있으니 시작하기 전에 모두 큐에 넣으세요.
mistake-sources-flood-in-turn = `{ SYMBOL("*") }` 하나를 끝까지 퍼뜨린 뒤에 다음 것을 시작해서, 칸마다 가장 가까운 곳이 아니라 첫 번째 곳에서 잰 시간이 남습니다. 모두 큐에 넣고 한 번에 탐색하세요.
mistake-water-floods-den = { JOSA(-hazard, "이") } { JOSA(-goal, "을") } 덮칩니다. `{ SYMBOL("D") }`에는 들어가지 못합니다.
mistake-water-crosses-den = { JOSA(-hazard, "이") } { JOSA(-goal, "을") } 지나 그 너머로 퍼집니다. `{ SYMBOL("D") }` 칸은 { -obstacle }처럼 { JOSA(-hazard, "을") } 막습니다.
mistake-gives-up-after-shortest-route = 가장 짧은 경로가 막히면 탐색이 끝납니다. 이미 잡힌 { JOSA(-walker, "이") } 계속 움직일 때도 그렇습니다. 잡힌 경우만 버리세요. 더 긴 경로는 안전할 수 있습니다.
mistake-drowned-walks-on = { -hazard }에 잡힌 { JOSA(-walker, "이") } 큐에 남아 계속 움직입니다. 그쪽이 먼저 도착하면 더 긴 안전한 경로가 있어도 답이 없다고 하고 탐색을 끝냅니다. 잡히는 즉시 버리거나 아예 그 칸으로 가지 못하게 하세요.
mistake-floods-in-place = 방금 도착한 { JOSA(-hazard, "이") } 같은 차례에 또 퍼집니다. 이번에 퍼질 칸을 먼저 모은 다음에 표시하세요.
mistake-floods-all-at-once = { JOSA(-hazard, "이") } 언젠가 닿을 칸을 처음부터 모두 피합니다. 1분에 한 칸씩만 퍼지므로 { JOSA(-walker, "이") } 먼저 지나갈 수 있습니다.
mistake-water-stands-still = 처음부터 `{ SYMBOL("*") }`인 칸만 피합니다. { JOSA(-hazard, "은") } 1분마다 한 칸씩 퍼집니다.
mistake-flows-diagonally = { JOSA(-hazard, "이") } 꼭짓점만 맞닿은 칸으로도 퍼집니다. 변을 공유하는 칸으로만 퍼집니다.
mistake-walks-diagonally = { JOSA(-walker, "이") } 대각선으로도 움직입니다. 변을 공유하는 칸으로만 갈 수 있습니다.
mistake-eight-neighbours = 꼭짓점만 맞닿은 칸도 이웃으로 봅니다. 이웃은 변을 공유하는 네 칸뿐입니다.
mistake-rows-wrap-around = 한 행의 끝이 다음 행의 처음과 이어집니다. 1차원 배열을 쓴다면 좌우로 움직이기 전에 열을 확인하세요.
mistake-one-minute-too-many = 답이 항상 1 큽니다. 0분에 출발하므로 칸 수가 아니라 이동 횟수를 세세요.
mistake-one-minute-too-few = 답이 항상 1 작습니다. { -goal }에 들어가는 마지막 이동도 1분이 걸립니다.
mistake-start-on-border-missed = 움직인 뒤에만 테두리인지 확인합니다. 처음부터 테두리에 서 있을 수도 있습니다.
mistake-border-side-missed = 테두리의 일부를 출구로 보지 않습니다. 0부터 세면 0행, R-1행, 0열, C-1열이 모두 테두리입니다.

shape-race = { JOSA(-hazard, "과") } { JOSA(-walker, "이") } 1~2분 차이로 { -goal } 앞에 도착함
shape-detour = 짧은 길은 { -hazard }에 막히고 돌아가는 길은 안전함
shape-rocks = 흩어진 { JOSA(-obstacle, "과") }, { JOSA(-hazard, "이") } 퍼지기 시작하는 칸 몇 개
shape-dry = 흩어진 { -obstacle } 또는 미로, { JOSA(-hazard, "은") } 규칙이 허용하는 최소한만
shape-open = { JOSA(-obstacle, "이") } 없고 { JOSA(-goal, "은") } 반대쪽 구석: 최단 경로가 가장 많음
shape-corridor = 구불구불한 통로 하나({ JOSA(-hazard, "이") } 바짝 쫓기도 함): 가장 긴 경로
shape-springs = { JOSA(-obstacle, "으로") } 막은 길 옆에 { JOSA(-hazard, "이") } 아주 많음
shape-sealed = { JOSA(-goal, "이") } { JOSA(-obstacle, "으로") } 둘러싸여 끝까지 탐색해야 함
shape-uniform = 모든 칸이 같은 확률로 `{ SYMBOL(".") }`, `{ SYMBOL("X") }`, `{ SYMBOL("*") }` 중 하나

SlownessHint-RepeatedWork = 매번 { JOSA(-hazard, "이") } 있는 모든 칸에서 퍼뜨리거나 처음부터 다시 탐색하는 것. 새로 생긴 칸에서만 퍼뜨리세요
SlownessHint-Explosion = 큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 해서, 한 칸이 경로 수만큼 들어가는 것. 재귀로 모든 경로를 해 보는 것도 마찬가지입니다
SlownessHint-HeavyCells = 상태마다 격자를 복사하는 것, 또는 느린 입력
TimelineLabel-Key = `{ SYMBOL("S") }` 칸은 { JOSA(-walker, "이") } 새로 닿을 수 있는 칸입니다.
TimelineLabel-Step = { $step }{ -step }째
