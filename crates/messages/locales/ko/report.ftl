### 보고서: 테스트 결과, 답, 문제 설명, 테스트 데이터.

Quantity-Seconds = { $seconds }초
Quantity-Mib = { $mib } MiB
Severity-Error = 오류
Severity-Warning = 경고
Severity-Help = 도움말

## 테스트 진행 상황.

Status-Building = 컴파일하는 중
Status-Searching = 케이스 실행 중 ({ $number }/{ $cases })
Status-Shrinking = 반례를 줄이는 중: { $dimensions } ({ $runs }번 실행)
Status-Diagnosing = 원인을 찾는 중 ({ $runs }번 실행)

## 판정 뒤에 오는 말. 마침표는 따로 붙습니다.

Outcome-NoFailure = 케이스 { $cases }개에서 틀린 곳을 찾지 못했습니다
Outcome-Late = 케이스 { $cases }개의 답은 모두 맞지만 실행 시간이 아슬아슬합니다
Outcome-DoesNotBuild = 컴파일되지 않습니다
Outcome-WrongOutput = 출력이 정답과 다릅니다
Outcome-Complaint = { $reason }
Outcome-OutOfTime = CPU 시간이 { JOSA($limit, "을") } 넘습니다. 한 번 더 실행해 확인했습니다
Outcome-Idle = { $limit } 넘게 멈춰 있습니다. 한 번 더 실행해 확인했습니다
Outcome-OutOfMemory = 메모리가 { $limit }를 넘습니다
Outcome-OutOfOutput = 출력이 { $limit }를 넘습니다
Outcome-Exit = 종료 코드 { JOSA($status, "으로") } 끝납니다
Outcome-Signal = { $number ->
        [4] 잘못된 명령어 때문에
        [6] `abort` 호출 때문에
        [8] 산술 오류 때문에
        [11] 잘못된 메모리 접근 때문에
       *[other] 실행 도중에
    } 강제 종료됩니다(시그널 { $number })

## 테스트 보고서의 나머지.

Provenance-Found = { $case }에서 찾았습니다.
Provenance-FoundAndShrunk = { $case }에서 찾아 { $from }에서 { JOSA($to, "으로") } 줄였습니다.
FailingCase-Given = 주어진 케이스
FailingCase-Earlier = 전에 틀렸던 입력
FailingCase-Sample = { $number }번 케이스(예제)
FailingCase-EdgeCase = { $number }번 케이스(흔한 함정을 노린 입력)
FailingCase-ManyCases = { $number }번 케이스(테스트 케이스가 많은 입력)
FailingCase-Tiny = { $number }번 케이스(가장 작은 입력 중 하나)
FailingCase-Generated = { $number }번 케이스(생성기에 `{ $seed } { $size }` 인자를 준 입력)
FailingCase-Variant = { $number }번 케이스(올바른 입력을 조금 바꾼 것)
FailingCase-Random = { $number }번 케이스(`{ $shape }` 모양)
FailingCase-AtLimits = { $number }번 케이스(최대 크기의 `{ $shape }` 모양)

Assumed-FromSamples = 예제를 보고 가정한 것
Assumed-FromStatement = 문제에서 읽은 것
Assumed-Layout = 입력 형식
Assumed-AnyText = 없음: 모든 케이스를 생성기가 만듭니다
Assumed-Rival = 예제는 다음 형식으로도 읽을 수 있음
Assumed-LayoutInDoubt = 이 형식은 틀렸을 수 있으니 문제와 비교해 보세요
Assumed-Promises = 모든 케이스가 지키는 조건
Assumed-Guesses = 보장인지 우연인지 몰라서 지키는 케이스와 어기는 케이스를 모두 시험하는 조건
Assumed-NothingRead = 제한을 찾지 못함
Assumed-Contradicted = 예제와 맞지 않아 쓰지 않은 조건
Assumed-Unchecked = 이해하지 못해서 케이스가 어길 수도 있는 조건
Assumed-Limits = 시간 제한 { $time }, 메모리 제한 { $memory }
Assumed-Tolerance = 허용 오차 { $tolerance }
Assumed-Answers = 나올 수 있는 답: { $answers }
Assumed-SeveralOutputs = 정답이 여러 개일 수 있어 판정하려면 체커가 필요함
Assumed-Unordered = 답의 원소 순서는 상관없음{ $depth ->
        [deep] (안쪽 배열 포함)
       *[outer] {""}
    }
TestNote-Used = 최대 { $time }, { $memory }를 썼습니다.
TestNote-UsedTime = 최대 { $time } 걸렸습니다.
TestNote-Limits = 제한은 { $time }, { $memory }입니다.
TestNote-LimitsFor = { $language }의 제한은 { $time }, { $memory }입니다.
TestNote-Dropped = 케이스 { $cases }개는 제외했습니다. { $reason }.
TestNote-MostlyDropped = 케이스 대부분({ $cases }개 중 { $dropped }개)을 제외했으므로 이 판정은 믿기 어렵습니다
    .help = 문제에 입력 형식만으로는 알 수 없는 조건이 있는 것 같습니다. `gridtide new`로 문제 파일을 만들어 고쳐 보세요
TestNote-Input = 입력
TestNote-SavedAs = ({ $path }에 저장)
TestNote-SaveHint = 전체 입력은 `--save FILE`로 저장할 수 있습니다.
TestNote-Expected = 정답
TestNote-Got = 내 출력
TestNote-Nothing = 없음
TestNote-StandardError = 표준 오류
TestNote-DebugOutput = 디버그 출력
TestNote-DebugOutputAndErrors = 디버그 출력과 오류
TestNote-ReturnsNothing = 함수가 아무 값도 반환하지 않았습니다. 출력한 값이 아니라 반환한 값이 답입니다.
Cut-MoreLines = { $lines }줄 생략
TestNote-UnknownMistake = 알려진 실수 중에는 해당하는 것이 없습니다.
TestNote-AlsoOther = 틀린 곳이 더 있습니다. 아래에 반례가 { $others }개 더 나옵니다.
TestNote-OtherHeading = 다른 방식으로 틀리는 { $number }번째 반례: { $verdict }
TestNote-NoneFinished = 끝까지 실행된 케이스가 하나도 없습니다.
TestNote-FinishedRight = 끝까지 실행된 { $runs }번은 모두 정답이었습니다.
TestNote-AlsoWrong = 답도 틀립니다. 끝까지 실행된 { $runs }번 중 { $wrong }번이 오답이었습니다.
TestNote-DoubtHeading = 문제에서 허용하는 입력인지 확인하세요
TestNote-DoubtAdvice = 문제에서 허용하지 않는 입력이라면 프로그램이 맞을 수도 있습니다. 이보다 확실한 반례는 찾지 못했습니다.
TestNote-EarlierHeading = 전에 틀렸던 입력: { $inputs }개 중 { $passed }개 통과
TestNote-NowPasses = - 이제 통과: { $input }
TestNote-StillFails = - 아직 틀림({ $verdict }): { $input }
OpenQuestion-Order = 순서까지 맞아야 하나요? 답에 든 값은 맞고 순서만 다릅니다.
OpenQuestion-Answer = 답으로 `{ $word }` 같은 값이 나올 수 있나요? 이런 종류의 답이 나오는 예제가 없습니다.
OpenQuestion-Reading = 이 입력이 문제의 입력 형식에 맞나요? 예제만으로는 확실하지 않습니다.
OpenQuestion-Unchecked = 이해하지 못한 다음 조건을 이 입력이 지키나요? { $sentence }
Remedy-Flag = 아니라면 다음 옵션을 붙이세요: --promise { $promise }
Remedy-Line = 아니라면 문제 파일의 { $line }번째 줄을 `guesses`에서 `promises`로 옮기세요.
Remedy-Layout = 아니라면 --statement를 쓰거나, `gridtide new`로 만든 파일의 `input`을 고치세요.
Remedy-Validator = 아니라면 이런 입력을 걸러 내는 프로그램을 --validator로 지정하세요.
Remedy-Unordered = 아니라면 다음 옵션을 붙이세요: { $flag }
BoardNote-Heading = 격자로 그린 입력
BoardNote-Answers = 격자로 그린 답
BoardNote-Mark = { $mark }: 세로 { $down }, 가로 { $across } 위치의 칸

FindingNote-MistakeHeading = 실수: { $name }
FindingNote-Confirmed = 새 케이스 { $probes }개로 확인했습니다.
FindingNote-ReadsFile = 표준 입력 대신 { $name } 파일을 엽니다. 채점 서버에는 그 파일이 없으니 그 줄을 지우세요.
FindingNote-WritesFile = 표준 출력 대신 { $name } 파일에 씁니다. 채점 서버는 표준 출력만 읽으니 그 파일을 여는 줄을 지우세요.
FindingNote-StackOverflow = 스택 { $stack }가 넘칩니다. 가장 긴 통로만큼 깊어지는 재귀 탐색이나 큰 지역 배열이 흔한 원인입니다. 스택이나 큐를 직접 쓰거나 전역 배열을 쓰세요. 채점 서버의 스택이 더 크다면 `--stack-limit`으로 알려 주세요.
FindingNote-StackFillsMemory = 메모리의 대부분을 스택이 차지합니다. 호출하기 전에 방문 표시를 하지 않아 끝나지 않는 재귀, 또는 아주 넓은 영역의 재귀 탐색이 흔한 원인입니다. 방문 표시를 확인하거나 스택이나 큐를 직접 쓰세요.
FindingNote-RecursionLimit = 파이썬의 재귀 한도에 걸립니다. 재귀 탐색은 가장 긴 통로만큼 깊어집니다. `sys.setrecursionlimit`으로 한도를 올려도 죽는 위치만 바뀔 수 있으니 리스트나 덱을 직접 쓰세요.
FindingNote-ListAsQueue = 리스트나 배열을 큐로 써서, 맨 앞 원소를 꺼낼 때마다 나머지 원소가 모두 한 칸씩 옮겨집니다. `collections.deque`의 `popleft`, `ArrayDeque`, `std::queue` 같은 진짜 큐를 쓰거나, 다음에 꺼낼 원소의 인덱스를 따로 두세요.
FindingNote-CrashHeading = 오류가 나는 곳
FindingNote-Sanitizers = 새니타이저가 찾은 것: { $fault }
FindingNote-OnlyWhenHeading = 오류가 나는 조건
FindingNote-OnlyWhen = { $feature } 때만 오류가 납니다. 그렇지 않은 케이스 { $without }개에서는 이 오류가 나지 않았습니다.
FindingNote-HotLineHeading = { $is_memory ->
        [yes] 메모리를
       *[no] 시간을
    } 가장 많이 쓰는 줄
FindingNote-HotLine = 이 줄이 { $is_memory ->
        [yes] 메모리
       *[no] 시간
    }의 { $percent }%를 씁니다. { $runs }
Frequency-PerCell = 크기가 { $dimensions }인 케이스에서{ $was_stopped ->
        [yes] {" "}실행을 중단할 때까지
       *[no] {""}
    } 칸마다 { $times }번꼴로 실행되었습니다.
Frequency-InAll = 크기가 { $dimensions }인 케이스에서{ $was_stopped ->
        [yes] {" "}실행을 중단할 때까지
       *[no] {""}
    } 모두 { $times }번 실행되었습니다.
FindingNote-SourceLine = { $number }번째 줄: { $text }
FindingNote-GrowthHeading = 크기에 따른 비용
FindingNote-Hangs = 이렇게 작은 입력에서도 끝나지 않습니다.
FindingNote-Explodes = 아직 작은 크기에서 비용이 폭발합니다.
FindingNote-Power = 비용이 칸 수의 { $power }제곱에 비례해 늘어납니다. 가장 좋은 값은 1입니다.
FindingNote-UsualCause = 흔한 원인: { $cause }.
FindingNote-FlakyHeading = 실행할 때마다 결과가 다릅니다
FindingNote-Flaky = 이 입력에서 늘 같은 결과가 나오지는 않습니다. { $runs }번 더 실행해 보니 { $unlike }번은 달랐고, 그중 한 번은 { $other }. 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, 집합이나 해시 테이블의 순서, 난수가 흔한 원인입니다.
OtherRun-Right = 정답이었습니다
OtherRun-Printed = 출력이 `{ $output }`였습니다
OtherRun-Ended = { $verdict } 판정이었습니다
FindingNote-NearLimitHeading = 시간 제한에 가깝습니다
FindingNote-NearLimit = 가장 느린 { $dimensions } 케이스가 이 컴퓨터에서 { $time } 걸립니다. 제한은 { $limit }지만 채점 서버는 속도가 다르므로 거기서는 통과할 수도 있습니다. 이미 시간 초과를 받았다면 이것이 원인입니다.
FindingNote-TextbookTime = 같은 케이스를 정석 풀이(컴파일된 코드)로 풀면 이 컴퓨터에서 { $time } 걸립니다.
FindingNote-ReferenceTime = 같은 케이스를 기준 풀이로 풀면 이 컴퓨터에서 { $time } 걸립니다.
FindingNote-FasterRuntimeHeading = { $name }로 제출해 보세요
FindingNote-FasterRuntime = 같은 소스를 { $name }로 실행하면 그 케이스가 { $time } 걸립니다. 채점 서버가 지원하면 { $name }로 제출하세요. `--python pypy3`으로 테스트할 수 있습니다.
FindingNote-MaybeFasterRuntime = 이런 반복문은 { $name }에서 몇 배 빠른 경우가 많습니다. 채점 서버가 지원하면 { $name }로 제출하세요. 이 컴퓨터에 설치하면 `--python pypy3`으로 테스트할 수 있습니다.

PictureNote-DivergenceHeading = 규칙과 갈라지는 지점
PictureNote-SameGrids = { $step }까지 격자는 맞습니다. 거기서 내리는 결론만 틀립니다.
PictureNote-Diverges = { $step }입니다.
PictureNote-RulesStopFirst = { $step }입니다. 규칙대로라면 그 전에 끝나지만 프로그램은 계속합니다.
PictureNote-ProgramStopsFirst = { $step }입니다. 프로그램은 그 전에 멈추지만 규칙대로라면 계속해야 합니다.
PictureNote-Rules = 규칙대로
PictureNote-Program = 내 프로그램
PictureNote-Why = 답이 { $answer }인 이유
PictureNote-WhyInCase = { $number }번째 케이스의 답이 { $answer }인 이유
PictureNote-Replay = 재생해 보기
PictureNote-SaveFirst = 먼저 `--save FILE`로 저장하세요

## 풀이 설명과 증명.

AnswerNote-CaseOf = 케이스 { $number }/{ $cases }
AnswerNote-InCase = { $number }번째 케이스
AnswerNote-Valid = 올바른 증명
AnswerNote-Invalid = 틀린 증명

## 문제 설명.

Listing-Input = 입력:
Listing-Limits = 제한:
Listing-LimitValues = 크기 { $sizes }, 시간 { $time }, 메모리 { $memory }
Listing-Allowances = `gridtide test`는 언어별 추가 시간과 메모리를 { $judge } 기준({ $source })으로 정합니다.
Listing-Mistakes = `gridtide test`가 알아보는 실수:
Listing-Shapes = `gridtide gen`이 만드는 모양:
