### 여러 프로그램의 결과 표.

Column-Source = 소스
Column-Verdict = 판정
Column-Mistake = 실수
Column-Size = 반례 크기
Column-Time = 시간
Column-Seconds = 시간(초)
Column-Input = 입력
Column-Expected = 정답
Column-Got = 출력
Column-Remark = 비고
Column-Line = 줄

ClassNote-Title = 채점 결과
ClassNote-TitleFor = { $name } 채점 결과
ClassNote-Totals = 통과 { $accepted }개, 실패 { $failed }개, 테스트하지 못함 { $untested }개.
ClassNote-Unfinished = 파일 { $left }개를 남기고 중단했습니다.
ClassNote-Unnamed = 이름 없는 실수 { $number }
ClassNote-Group = { $name }: 프로그램 { $programs }개
ClassNote-SameAnswer = 같은 입력에서 똑같이 틀린 답을 냅니다.
ClassNote-InDoubt = ? 표시는 문제에서 허용하지 않을 수도 있는 입력에서 틀렸거나 답의 순서만 다르다는 뜻입니다. 무엇을 확인할지는 그 프로그램의 보고서에 나옵니다.
ClassNote-OnlySuspect = 줄 번호 뒤의 ?는 의심되는 곳일 뿐이라는 뜻입니다. 그 줄을 고치면 나아지지만 프로그램 전체가 고쳐지지는 않습니다.
ClassNote-NotTested = 테스트하지 못한 파일
