### 틀린 줄, 그리고 런타임 에러가 나는 입력의 공통점.

Locating-Trying = 틀린 줄을 찾는 중
Locating-Verifying = 고친 코드를 새 케이스로 확인하는 중
LocateWarning-Stopped = 틀린 줄을 찾다가 중단했습니다: { $cause }

LineNote-Heading = { $line }번째 줄을 보세요
LineNote-SuspectHeading = 의심되는 곳: { $line }번째 줄
LineNote-OtherHeading = { $line }번째 줄일 수도 있습니다
LineNote-IfAllowed = 위 입력이 문제에서 허용하는 입력일 때만 해당합니다.
LineNote-NoRepair = 작은 수정만으로는 프로그램 전체가 고쳐지지 않았으므로 원인은 다른 곳에 있을 수도 있습니다.
LineNote-Crashes = 이 줄에서 오류가 납니다.
LineNote-FixHint = 어떻게 고칠지는 직접 찾아보세요. --fix를 붙이면 보여 줍니다.
LineNote-FixHeading = 고치는 방법
LineNote-NoFix = 프로그램을 고칠 수 있는 작은 수정은 찾지 못했습니다.
LineNote-NotSearched = 수정은 시도하지 않았습니다. Python, Java, C, C++, JavaScript 프로그램이 늘 같은 방식으로 틀릴 때만 시도하며, 시간, 메모리, 스택이 모자라기만 한 경우는 제외합니다.
LineNote-NeedsOtherEdit = 나머지 수정이 필요한 반례

EditOutcome-Repairs = 이 줄을 조금 고치자 새로 만든 케이스 { $cases }개를 모두 통과했습니다.
EditOutcome-RepairsWith = 이 줄과 { $other }번째 줄을 조금씩 고치자 새로 만든 케이스 { $cases }개를 모두 통과했습니다.
EditOutcome-RepairsTwice = 이 줄에서 두 군데를 조금씩 고치자 새로 만든 케이스 { $cases }개를 모두 통과했습니다.
EditOutcome-AlsoPasses = 가능성은 더 낮지만 이 줄을 고쳐도 작은 케이스 { $cases }개를 통과합니다.
EditOutcome-PassesAtHand = 이 줄을 조금 고치면 작은 케이스 { $cases }개는 모두 통과하지만, 끝까지 테스트하면 여전히 { $verdict } 판정이 나옵니다.
EditOutcome-Helps = 이 줄을 조금 고치면 틀리던 케이스 { $failing }개 중 { $cured }개가 맞게 되고, 맞던 케이스는 그대로 맞습니다.
EditOutcome-MostlyHelps = 이 줄을 조금 고치면 틀리던 케이스 { $failing }개 중 { $cured }개가 맞게 되지만, 맞던 케이스 { $passing }개 중 { $broken }개는 틀리게 됩니다.

## 모두 뒤에 "때만"이 붙습니다.

Circumstance-NoAnswer = 답이 없을
Circumstance-SeveralCases = 테스트 케이스가 여러 개일
Circumstance-Large = 입력이 { $dimensions } 정도로 클
Feature-OneRow = 격자의 행이 하나일
Feature-OneColumn = 격자의 열이 하나일
Feature-OneCell = 격자가 한 칸일
Feature-Thin = 격자의 행이나 열이 하나일
Feature-Tall = 격자의 행이 열보다 많을
Feature-Wide = 격자의 열이 행보다 많을
Feature-Oblong = 격자가 정사각형이 아닐
Feature-Lacks = 격자에 `{ $symbol }` 칸이 없을
Feature-Has = 격자에 `{ $symbol }` 칸이 있을
Feature-Several = 격자에 `{ $symbol }` 칸이 둘 이상 있을
Feature-OnFirstRow = 첫 행에 `{ $symbol }` 칸이 있을
Feature-OnLastRow = 마지막 행에 `{ $symbol }` 칸이 있을
Feature-OnFirstColumn = 첫 열에 `{ $symbol }` 칸이 있을
Feature-OnLastColumn = 마지막 열에 `{ $symbol }` 칸이 있을
Feature-OnLastRowOrColumn = 마지막 행이나 마지막 열에 `{ $symbol }` 칸이 있을
Feature-OnBorder = 가장자리에 `{ $symbol }` 칸이 있을
