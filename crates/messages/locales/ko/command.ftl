### 명령이 직접 내는 오류, 경고, 안내.

Stop-Interrupted = 중단했습니다
Stop-CannotPrint = 출력을 쓸 수 없습니다: { $cause }
Stop-RefereeDoesNotBuild = { JOSA($role, "이") } 컴파일되지 않습니다
    .help = 위에 나온 컴파일러 메시지를 확인하세요
MemoryError-Refused = 메모리가 부족합니다
    .help = 메모리를 확보하거나 메모리 제한을 늘리세요. 크기를 줄여도 됩니다
MemoryError-ForInput = 이 입력을 처리하기에는 메모리가 부족합니다
    .help = 메모리를 확보하거나 메모리 제한을 늘리세요. 격자 크기나 케이스 수를 줄여도 됩니다
MemoryError-ForProof = 이 증명을 확인하기에는 메모리가 부족합니다
    .help = 메모리를 확보하거나 메모리 제한을 늘리세요
PlayError-NoTerminal = --play는 터미널에서만 쓸 수 있습니다
    .help = --play를 빼거나, `--out 파일.gif`로 애니메이션을 저장하세요

## 잘못된 명령줄.

-see-help = 사용법은 --help로 볼 수 있습니다
UsageError-Unknown = 알 수 없는 인자입니다: `{ $word }`
    .help = { -see-help }
UsageError-Misspelt = 알 수 없는 인자입니다: `{ $word }`
    .help = 혹시 `{ $meant }` 아닌가요?
UsageError-Missing = 필요한 인자가 빠졌습니다: { $arguments }
    .help = { -see-help }
UsageError-NoValue = `{ $flag }`에 값이 없습니다
    .help = { -see-help }
UsageError-NeedlessValue = `{ $flag }`에 필요 없는 값이 있습니다: `{ $value }`
    .help = { -see-help }
UsageError-NotAChoice = `{ $flag }`에 쓸 수 없는 값입니다: `{ $value }`
    .help = { $choices } 중에서 고르세요
UsageError-BadValue = `{ $flag }`에 쓸 수 없는 값입니다(`{ $value }`). { $reason }
UsageError-NotANumber = 범위에 맞는 정수를 적으세요
    .help = { -see-help }
UsageError-Repeated = `{ $flag }` 옵션은 한 번만 쓸 수 있습니다
UsageError-Conflict = `{ $flag }` 옵션은 `{ $other }` 옵션과 함께 쓸 수 없습니다
UsageError-Other = 명령줄을 이해할 수 없습니다
    .help = { -see-help }
ValueHint-Size = 20x30처럼 행과 열의 수를 적으세요
ValueHint-Marker = 3,14처럼 `행,열`을 적으세요. 둘 다 1부터 셉니다. 색은 '#ed1c24' 같은 색상 코드나 { $colours } 중 하나로 적습니다
ValueHint-Width = { $least } 이상 { $most } 이하의 픽셀 수를 적으세요
ValueHint-HowMany = 1 이상의 수나 `any`를 적으세요
ValueHint-Time = 2, 1.5s, 500ms처럼 하루 이하의 시간을 적으세요
ValueHint-Memory = 256, 256M, 1G처럼 1 MiB부터 1000000 MiB까지의 크기를 적으세요
ValueHint-Judge = { $names } 중 하나를 적으세요

## 문제, 규칙, 케이스.

NoSuchProblem-IsFile = { $error }
    .help = 문제 파일은 `test`, `gen`, `export`, `list`에서 쓸 수 있습니다. 답은 파일에 적힌 기준 풀이가 구합니다
NoSuchProblem-OtherNumber = { $number }번 문제는 기본 문제 목록에 없습니다
    .help = 예제와 맞은 풀이가 있으면 테스트할 수 있습니다: gridtide test --like sample.in --against accepted.cpp 소스파일
NoSuchProblem-Misspelt = { $error }
    .help = 혹시 `{ $meant }` 아닌가요? 전체 문제는 `gridtide list`로 볼 수 있습니다
NoSuchProblem-Unknown = { $error }
    .help = 첫 인자는 { $names } 중 하나입니다. 설명은 `gridtide list`로 볼 수 있습니다
RuleError-DoesNotApply = 지금 규칙의 { $problem } 문제에는 --{ $flag } 옵션을 쓸 수 없습니다
    .help = 이 문제는 { $family } 계열입니다. 계열별 옵션은 `gridtide solve --help`에 있습니다
MapFlagError-NotAMap = --{ $flag } 옵션은 지도나 이미지에 쓰는데, { $file } 파일은 텍스트입니다
    .help = 텍스트에는 위치가 이미 적혀 있으니 이 옵션을 빼세요. 다른 문자로 그린 지도라면 --legend를 쓰세요
MapFlagError-OtherFamily = { $problem } 문제에는 --{ $flag } 옵션을 쓸 수 없습니다
    .help = escape에는 --start, --goal, --source를, thaw에는 --swan을 씁니다
CaseError-NoSuchCase = { $number }번째 케이스가 없습니다
    .help = 입력에 있는 케이스는 { $cases }개입니다

## 파일.

InputNote-Waiting = { $problem } 문제의 입력을 기다립니다. 직접 치거나 붙여 넣은 뒤 { $is_windows ->
        [yes] Ctrl-Z와 Enter를
       *[no] Ctrl-D를
    } 누르세요.
InputNote-CannotOpen = { $file } 파일을 열 수 없습니다: { $cause }
    .help = 파일 이름을 확인하세요. 파일을 생략하면 표준 입력을 읽습니다
InputNote-SkippedTitle = 이 줄은 제목으로 보고 건너뛰었습니다
InputNote-Read = 읽는 중 ({ $mib } MiB)
InputNote-ReadOf = 읽는 중 ({ $mib }/{ $total } MiB)
OutputError-CannotWrite = { $path } 파일을 쓸 수 없습니다: { $cause }
    .help = 다른 위치를 지정하세요
OutputError-IsInput = 입력으로도 쓰는 파일입니다
OutputError-IsFolder = 같은 이름의 폴더가 있습니다
OutputError-NoFolder = 파일을 넣을 폴더가 없습니다
FolderError-NotEmpty = { $path } 폴더가 비어 있지 않습니다. 기존 파일은 덮어쓰지 않습니다
    .help = 새 폴더나 빈 폴더를 지정하세요
FolderError-CannotWrite = { $path } 폴더에 쓸 수 없습니다: { $cause }
    .help = 새 폴더나 빈 폴더를 지정하세요

## 명령별 메시지.

SolveNote-StrictMap = --strict는 텍스트 입력에만 쓸 수 있고 지도에는 쓸 수 없습니다
    .help = --strict를 빼세요
SolveNote-AtLeast = 푸는 중 (답은 { $bound } 이상)
SolveNote-NotProven = { $presses }번은 찾은 것 중 가장 적은 횟수일 뿐, 최소라고 증명되지는 않았습니다
    .help = 이 판은 푸는 방법이 너무 많아서 전부 해 볼 수 없습니다
ExplainNote-OnlyFirstDrawn = 케이스 { $cases }개 중 첫 번째만 그립니다
    .help = 다른 케이스는 --case로 고르세요
OutputNote-Wrote = 저장했습니다: { $path }
OutputNote-WroteTimes = 저장했습니다: { $path }. 값은 { $title }이고, 닿지 않는 칸은 -1입니다.
OutputNote-NotAStill = { $path }: 히트맵을 이 형식으로 저장할 수 없습니다
    .help = 파일 이름을 .png나 .svg로 끝내세요
OutputNote-Unused = 여기서는 --{ $flag } 옵션이 쓰이지 않습니다
    .help = --width는 .png, .svg, .gif에, --times는 .npy, .csv, --heat-map에 씁니다
ProofFileError-NotGiven = 입력 파일 다음에 증명 파일을 적으세요
    .help = { -how-to-write-a-proof }
ProofFileError-Unreadable = 증명 파일을 읽을 수 없습니다: { $cause }
    .help = { -how-to-write-a-proof }
ProofFileError-TooLarge = 증명 파일은 1 GiB를 넘을 수 없습니다
ProofFileError-WrongCount = 케이스는 { $cases }개인데 이 파일의 증명은 { $proofs }개입니다
    .help = --case로 케이스를 고르세요
-test-usage = `문제 소스파일` 또는 `문제 -- 실행명령` 꼴로 적으세요. 문제 대신 `--like 예제`를 쓸 수도 있습니다
TestUsage-NoProblem = 문제를 지정하지 않았습니다
    .help = { -test-usage }
TestUsage-NoProgram = 테스트할 프로그램을 지정하지 않았습니다
    .help = { -test-usage }
TestUsage-SeveralPrograms = 소스 파일과 실행 명령을 함께 지정할 수 없습니다
    .help = { -test-usage }
TestUsage-NoSchema = { $flag } 옵션은 --like나 버전 2 문제 파일과 함께만 쓸 수 있습니다
TestUsage-OnlyOneSource = { $flag } 옵션은 소스가 하나일 때만 쓸 수 있습니다
TestUsage-UnknownOutput = { $path } 파일에 무엇을 써야 할지 알 수 없습니다
    .help = 웹 페이지는 .html, 표는 .csv로 끝나는 이름을 지정하세요
Watching-Waiting = { $path } 파일을 저장하면 다시 테스트합니다. 끝내려면 Ctrl-C를 누르세요.
Watching-Saved = { $path } 파일이 저장되었습니다.
FolderFault-Empty = 이 폴더에 테스트할 파일이 없습니다
FolderFault-TooManyFiles = 이 폴더에 파일이 { $most }개 넘게 있습니다
    .help = 제출물만 들어 있는 폴더를 지정하세요
LikeFault-NoFunction = --function을 지정했지만, 이 문제의 입력은 함수의 인자가 아니라 표준 입력입니다
    .help = 사이트의 예제를 그대로 붙여 넣고, --against로 함수 형태의 기준 풀이를 지정하세요
LikeFault-NoGridFits = 예제와 같은 격자가 { $size } 안에 들어가지 않거나, 2^24칸을 넘는 크기입니다
    .help = --max-size를 바꾸세요
LikeFault-SampleBreaks = { $sample }번 예제가 조건 `{ $promise }`에 어긋납니다
NoSamples-InFolder = 이 폴더에 예제가 없습니다
    .help = 파일 이름을 `1.in`이나 `input1.txt`처럼 짓거나, 파일마다 --like로 지정하세요
GivenInput-BreaksPromise = 이 입력은 조건 `{ $promise }`에 어긋나므로 채점 데이터에는 없을 수 있습니다
GivenInput-Invalid = 문제의 조건에 맞지 않는 입력입니다
    .help = 규칙과 제한은 `gridtide list 문제`로 볼 수 있습니다
NewFile-NotToml = 파일 이름이 .toml로 끝나지 않습니다: { $path }
    .help = 새로 만들 파일의 이름을 적고, 예제는 --like로 지정하세요
NewFile-Exists = { $path } 파일이 이미 있습니다
    .help = 직접 고친 내용이 있을 수 있어 덮어쓰지 않습니다. 파일을 지우거나 다른 이름을 쓰세요
NewFile-CheckLayout = 예제만으로는 입력 형식이 확실하지 않습니다
    .help = `input`을 문제와 비교해 보거나 --statement를 쓰세요
NewFile-Wrote = { $path } 파일을 만들었습니다. 제한이 문제와 맞는지 확인한 뒤 실행하세요: gridtide test { $path } 소스파일
