### 반례 탐색: 탐색이 멈추는 까닭, 제외하는 입력, 어느 문제에서나 나오는 실수.

SearchError-NoReference = 정답을 구해 줄 기준 풀이가 없습니다
    .help = 맞은 풀이를 --against 옵션이나 문제 파일의 `reference`로 지정하세요
-checker-contract = 체커는 `CHECKER INPUT OUTPUT EXPECTED` 꼴로 실행되며, 정답이면 0, 오답이면 1로 종료해야 합니다. Kattis 방식도 됩니다
SearchError-CheckerFailed = 체커가 판정하지 못했습니다: { $last_line }
    .help = { -checker-contract }
SearchError-CheckerFailedSilently = 체커가 비정상 종료했거나 제때 끝나지 않았습니다
    .help = { -checker-contract }
SearchError-AllDropped = 모든 케이스가 제외되어 아무것도 테스트하지 못했습니다. { $reason }
    .help = 그 프로그램이 예제에서 잘 돌아가는지, 표준 입력을 읽는지 확인하세요
SearchError-WrongReference = { $number }번 기준 풀이가 { $sample }번 예제에서 틀립니다. 예제 출력은 `{ $expected }`인데 `{ $got }` 출력이 나왔습니다
    .help = 이 문제를 맞힌 풀이인지, 예제 옆의 출력 파일이 문제의 예제 출력인지 확인하세요
SearchError-SampleNeedsChecker = 기준 풀이의 출력이 { $sample }번 예제 출력과 다릅니다. 둘 다 정답이라면 체커가 필요합니다
    .help = 정답이 여러 개인 문제라면 --checker로 체커를 지정하세요. 아니라면 기준 풀이가 틀린 것입니다
SearchError-SampleInOtherOrder = 기준 풀이의 답이 { $sample }번 예제 출력과 순서만 다릅니다
    .help = 순서가 상관없다면 --unordered를, 안쪽 배열의 순서도 상관없다면 --unordered=deep을 붙이세요
SearchError-NeedsChecker = 체커가 필요합니다. 정답이 여러 개인 문제인데, 케이스 { $cases }개에서 출력이 기준 풀이와 다릅니다
    .help = 그 밖의 반례는 찾지 못했습니다. --checker로 체커를 지정하세요
SearchError-TakesNoGenerator = 이 문제에는 생성기를 쓸 수 없습니다
-generator-contract = 생성기는 `GENERATOR SEED SIZE` 꼴로 실행되며, 올바른 입력 하나를 출력해야 합니다
SearchError-GeneratorFailed = 생성기가 시드 { $seed }, 크기 { $size }에서 입력을 만들지 못했습니다. { $last_line }
    .help = { -generator-contract }
SearchError-BadlyGenerated = 생성기가 시드 { $seed }, 크기 { $size }에서 만든 입력이 문제에 맞지 않습니다: { $fault }
    .help = { -generator-contract }
CheckerVerdict-Refused = 체커의 판정: { $first_line }

Dropped-Invalid = 검증기가 거부한 입력입니다
Dropped-ReferenceCrashed = 기준 풀이가 비정상 종료했습니다
Dropped-ReferenceTooSlow = 기준 풀이가 제때 끝나지 않았습니다
Dropped-ReferenceSilent = 기준 풀이가 아무것도 출력하지 않았습니다
Dropped-ReferencesDisagree = 기준 풀이끼리 답이 달라서 올바른 입력이 아닐 가능성이 큽니다
Dropped-RuledOut = 조건에서 나오지 않는다고 한 답이 나옵니다
Dropped-NeedsChecker = 체커가 있어야 판정할 수 있는 출력입니다
Dropped-ShallowStack = 재귀가 브라우저의 스택보다 깊어졌습니다. 채점 서버의 스택은 훨씬 큽니다
Dropped-UnlikeSamples = 두 프로그램의 출력이 다르지만, 0, -1, 987654321처럼 답이 없다는 것을 서로 다르게 나타낸 것으로 보입니다

mistake-state-left-over = 케이스를 하나씩 주면 모두 맞으니 앞 케이스의 상태가 다음 케이스에 남아 있습니다. 도중에 반환해서 비우지 않은 큐, 다 지우지 않은 시간·방문 배열, 한 번만 초기화한 변수를 찾아보세요.
mistake-later-cases-unanswered = 마지막 케이스 전에 멈춥니다. 현재 케이스만 끝내야 할 `return`, `break`, `exit`를 찾아보세요.
mistake-extra-output = 정답은 있지만 안내 문구나 디버그 출력 같은 다른 글도 함께 나옵니다. 반복문 안에 남은 출력문도 찾아보세요. 답만 출력하고 나머지는 표준 오류로 보내세요.
mistake-nonzero-exit-status = 답은 맞지만 0이 아닌 종료 코드로 끝나서 채점 서버가 런타임 에러로 판정합니다. `return 0`이나 `exit(0)`으로 끝내세요. C의 `main`은 `int`를 반환해야 합니다.
mistake-no-answer-misprinted = 답이 있을 때는 맞습니다. 답이 없을 때는 늘 같은 엉뚱한 값을 출력하니, 철자가 맞는지, 그 경우를 처리하는지 확인하세요.

## 시간이나 메모리를 넘기는 까닭. 뒤의 셋은 문제마다 바꿔 씁니다.

SlownessHint-EndlessLoop = 끝나지 않는 반복문. 방문 표시를 하지 않는 칸이 있거나, 답이 없을 때 빠져나가는 조건이 없습니다
SlownessHint-CostlyLine = 실행될 때마다 리스트나 배열 전체를 훑는 줄. 검색, 초기화, 복사, 원소 옮기기가 그렇습니다
SlownessHint-FixedCost = 입력과 상관없이 늘 하는 일. 필요한 것보다 훨씬 큰 배열을 채우는 것이 그렇습니다
SlownessHint-Explosion = 큐에 넣을 때가 아니라 꺼낼 때 방문 표시를 하거나, 재귀로 모든 경로를 해 보는 것
SlownessHint-RepeatedWork = 칸마다, 또는 단계마다 격자 전체를 다시 탐색하는 것
SlownessHint-HeavyCells = 상태마다 객체를 만들거나 격자를 복사하는 것, 또는 느린 입력
