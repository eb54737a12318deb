### 도움말. 명령마다 `verb-이름`과 `notes-이름`이, 옵션마다 `flag-명령-ID`나 `flag-ID`가 있습니다.

heading-usage = 사용법
heading-verbs = 명령
heading-arguments = 인자
heading-options = 옵션
heading-rules = 규칙 바꾸기
heading-maps = 지도와 이미지

verb-gridtide = 격자 문제의 반례를 찾고, 정확한 답과 그 이유를 보여 줍니다
notes-gridtide =
    예:
      gridtide test escape Main.java     프로그램이 틀리는 가장 작은 입력 찾기
      gridtide test --like sample.in --against accepted.cpp mine.py
                                         목록에 없는 격자 문제에서 반례 찾기
      gridtide solve escape forest.txt   정답 출력하기
      gridtide solve 3197 < lake.txt     이름 대신 문제 번호 쓰기
      gridtide explain escape forest.txt 왜 그 답이 나오는지 보기
      gridtide list thaw                 문제의 규칙과 입력 형식 보기

    종료 코드: 정상 종료는 0(답이 없는 경우 포함), 프로그램이나 증명이 틀렸으면 1,
    명령이나 입력이 잘못되었으면 2입니다.

## 여러 명령이 함께 쓰는 옵션.

flag-help = 도움말을 출력합니다
flag-brief-help = 도움말을 출력합니다. 모든 옵션은 --help로 볼 수 있습니다
flag-version = 버전을 출력합니다
flag-lang = JSON을 뺀 모든 출력의 언어: { $locales } [기본값: 시스템 언어]
flag-problem = `gridtide list`에 나오는 이름 또는 문제 번호
flag-files = 입력 텍스트, 지도, 이미지. flip은 이미지 두 장 [기본값: 표준 입력]
flag-json = 케이스마다 JSON 객체를 하나씩 출력합니다
flag-case = 케이스가 여럿인 파일에서 이 케이스만 씁니다. 1부터 셉니다
flag-seed = 시드가 같으면 케이스도 같습니다 [기본값: 0]
flag-against = 정답을 구해 줄 맞은 풀이. 여러 번 쓸 수 있습니다
flag-like = 예제 입력, 예제 폴더, 또는 사이트에서 그대로 복사한 함수의 입출력 예. 많을수록 좋습니다
flag-more = 나머지 예제
flag-statement = --like를 쓸 때 제한을 읽어 올 문제 본문. 복사해 붙인 텍스트 파일이면 됩니다
flag-max_size = --like를 쓸 때 행과 열의 제한 [기본값: 문제 본문의 제한 또는 10x10]
flag-promise = 모든 입력이 지키는 조건. 예: 'N >= 3'. 여러 번 쓸 수 있습니다
flag-function = 소스에 함수가 여럿일 때 호출할 함수
flag-unordered = 답의 원소 순서를 따지지 않습니다. `=deep`을 붙이면 안쪽 배열의 순서도 따지지 않습니다
flag-generator = 시드와 크기를 받아 입력을 출력하는 프로그램
flag-validator = 입력이 올바르면 0으로 종료하는 프로그램
flag-checker = 정답이 여러 개일 때 출력을 판정하는 프로그램

flag-ice-gone = thaw: 얼음이 모두 녹는 날을 구합니다
flag-swans = thaw: 입력에 있는 백조의 수. 몇 마리든 괜찮으면 `any`
flag-rock = thaw: 녹지도 않고 물도 지나지 못하는 바위 `#`을 허용합니다
flag-exit = escape: 도착으로 치는 곳. `den`(굴), `border`(테두리), `outside`(테두리 밖)
flag-dens = escape: 입력에 있는 굴의 수. 몇 개든 괜찮으면 `any`
flag-speed = escape: 1분에 움직이는 칸 수
flag-longest-wait = escape: 출발 전에 기다릴 수 있는 가장 긴 시간을 구합니다. 끝없이 기다려도 되면 FOREVER
flag-stamp = flip: 한 번 누를 때 뒤집히는 모양. 예: 010/111/010
flag-edge = flip: 가장자리 규칙. `inside`(격자 안에 들어가야 함), `clipped`(불 끄기처럼 잘려도 됨)

flag-threshold = 밝기가 이 값보다 낮은 픽셀을 막힌 칸으로 봅니다 [기본값: 128]
flag-invert = 어두운 칸과 밝은 칸을 맞바꿉니다
flag-cell_size = 가로세로 이만큼의 픽셀을 한 칸으로 묶습니다. 그중 하나라도 어두우면 어두운 칸입니다
flag-legend = 다른 문자로 그린 텍스트 지도를 읽습니다. 예: 'wall=#,start=@,goal=E'
flag-start = escape: 출발하는 칸(1부터 셉니다) 또는 그 점의 색. 예: blue, '#3f48cc'
flag-goal = escape: 굴의 위치 또는 색. 여러 번 쓸 수 있습니다
flag-source = escape: 물이나 불이 시작되는 칸 또는 그 색. 여러 번 쓸 수 있습니다
flag-swan = thaw: 백조의 위치 또는 색(점 하나가 백조 한 마리). 여러 번 쓸 수 있습니다
flag-rock_map = thaw: 바위를 어두운 칸으로 그린 두 번째 지도

## 명령별 도움말.

verb-solve = 채점 서버가 기대하는 정답을 그대로 출력합니다
notes-solve =
    예:
      gridtide solve escape forest.txt
      gridtide solve 3197 < lake.txt
      gridtide solve thaw --strict test-07.in
      gridtide solve flip --stamp 010/111/010 --edge clipped board.png target.png
      gridtide solve escape floor.png --start 20,31 --goal 2,7 --source 40,55 --longest-wait
flag-solve-strict = 문제의 입력 형식과 제한에 정확히 맞는 입력만 받습니다
flag-solve-threads = 큰 격자에 쓸 최대 스레드 수 [기본값: 코어 수, 최대 8]

verb-explain = 왜 그 답이 나오는지 보여 줍니다
notes-explain =
    예:
      gridtide explain escape forest.txt
      gridtide explain thaw lake.txt --play
      gridtide explain thaw lake.txt --out lake.html --out lake.gif
      gridtide explain escape forest.txt --out minute-3.png --step 3
      gridtide explain flip matrices.txt --out proof.json
      gridtide explain escape floor.png --start 20,31 --goal 2,7 --source 40,55 --out fire.html
flag-explain-play = 터미널에서 재생합니다. 스페이스로 멈추고, 화살표로 넘기고, q로 끝냅니다
flag-explain-out = 웹 페이지(.html), 그림(.svg, .png, .gif), 증명(.json), 칸마다의 시각(.npy, .csv)을 저장합니다. 여러 번 쓸 수 있습니다
flag-explain-heat_map = 칸마다의 시각을 색으로 나타낸 히트맵을 눈금과 함께 저장합니다(.png, .svg)
flag-explain-times = 저장할 시각. spread는 물이나 불이 퍼지는 때, reach는 백조나 사람이 닿는 때입니다 [기본값: 퍼지는 것이 있으면 spread]
flag-explain-width = 그림의 너비. 320픽셀부터 8192픽셀까지 쓸 수 있습니다
flag-explain-step = 이 단계(날, 분, 누른 횟수)의 모습을 보여 줍니다. 0부터 셉니다
flag-explain-method = 정석 풀이의 진행 과정을 보여 줍니다. thaw는 `queues`나 `ponds`, escape는 `turns`, flip은 `forced`입니다
flag-explain-json = 그림 대신 증명을 출력합니다

verb-verify = `explain`이나 다른 사람이 쓴 증명을 검증합니다
notes-verify =
    예:
      gridtide explain escape forest.txt --out proof.json
      gridtide verify escape forest.txt proof.json

    규칙과 위치 옵션은 `explain`에 준 것과 같아야 합니다.
    종료 코드: 증명이 맞으면 0, 틀리면 1, 파일 형식이 잘못되었으면 2입니다.
flag-verify-files = `explain`에 준 입력(표준 입력은 -), 그다음에 증명 파일

verb-test = 프로그램이 틀리는 가장 작은 입력을 찾고, 어떤 실수인지 알려 줍니다
notes-test =
    예:
      gridtide test escape Main.java
      gridtide test thaw lake.py --python pypy3 --save failing.txt
      gridtide test flip flip.cpp --input failing.txt
      gridtide test 3197 -- ./a.out
      gridtide test --like samples/ --statement problem.txt --against accepted.cpp mine.py
      gridtide test --like examples.txt --against accepted.py Solution.java --watch
      gridtide test maze.toml mine.py
      gridtide test escape submissions/ --out class.html

    프로그램은 샌드박스 없이 내 권한으로 실행됩니다.
    종료 코드: 반례가 없으면 0, 프로그램이 틀렸으면 1, 테스트하지 못했으면 2입니다.
flag-test-problem = `gridtide list`에 나오는 이름, 문제 번호, 문제 파일. --like를 쓸 때는 생략합니다
flag-test-source = 소스 파일: { $languages }. 여러 개나 폴더를 주면 표로 보여 줍니다
flag-test-command = 소스 파일 대신 실행할 명령
flag-test-cases = 실행할 케이스 수 [기본값: 3000. 시작이 느린 명령은 더 적게]
flag-test-judge = 언어별 추가 시간과 메모리의 기준: boj, cses, uva [기본값: 문제의 채점 사이트 또는 boj]
flag-test-time_limit = 케이스마다 쓸 수 있는 정확한 CPU 시간 [기본값: 채점 서버의 언어별 제한]
flag-test-memory_limit = 메모리 제한 [기본값: 채점 서버의 언어별 제한]
flag-test-stack_limit = 스택 크기 [기본값: 채점 서버의 언어별 크기. 대개 메모리 제한과 같음]
flag-test-python = Python 파일을 실행할 인터프리터. 예: pypy3 [기본값: python3]
flag-test-input = 이 입력만 실행하고, 틀리면 작게 줄입니다
flag-test-no_shrink = 반례를 줄이지 않고 찾은 그대로 보여 줍니다
flag-test-fix = 프로그램을 고치는 방법도 diff로 보여 줍니다. 소스 파일은 바꾸지 않습니다
flag-test-no_locate = 틀린 줄을 찾지 않습니다
flag-test-locate = 여러 프로그램을 표로 채점할 때도 틀린 줄을 찾습니다
flag-test-cold = 케이스마다 프로세스를 새로 시작합니다. 판정은 같고 더 느립니다
flag-test-save = 반례를 이 파일에 저장합니다
flag-test-json = 프로그램마다 결과를 JSON 객체 하나로 출력합니다
flag-test-watch = 소스를 저장할 때마다 다시 테스트합니다
flag-test-out = 결과를 웹 페이지(.html)나 표(.csv)로도 저장합니다. 여러 번 쓸 수 있습니다
flag-test-fresh = 이 소스가 전에 틀렸던 입력을 먼저 실행하지 않습니다

verb-gen = 원하는 모양의 올바른 입력을 만듭니다
notes-gen =
    예:
      gridtide gen escape --shape detour --size 6x8 --seed 3
      gridtide gen thaw --shape corners --size 1500x1500 > worst.txt
      gridtide gen building-fire --cases 5

    문제마다 어떤 모양이 있는지는 `gridtide list 문제`로 볼 수 있습니다.
flag-gen-problem = `gridtide list`에 나오는 이름, 문제 번호, 문제 파일
flag-gen-shape = 격자의 모양 [기본값: 그 문제의 첫 번째 모양]
flag-gen-size = 행과 열의 수. 수 하나만 적으면 정사각형의 한 변이고, 행이 하나인 문제에서는 그 길이입니다. 문제의 제한을 넘어도 됩니다 [기본값: 제한 안에서 10x10에 가까운 크기]
flag-gen-cases = 입력에 케이스가 여럿인 문제에서 만들 케이스 수 [기본값: 1]

verb-new = 예제를 보고 문제 파일을 만듭니다. 고쳐서 계속 쓸 수 있습니다
notes-new =
    예:
      gridtide new maze.toml --like sample1.in --like sample2.in --against accepted.cpp
      gridtide test maze.toml mine.py

    `test`와 `export`는 문제 파일에 적힌 프로그램을 내 권한으로 실행합니다.
    `new`도 입력을 어떻게 읽는지 보려고 기준 풀이를 실행합니다.
flag-new-file = 새로 만들 .toml 파일. 이미 있으면 안 됩니다 [기본값: 표준 출력]
flag-new-python = Python 기준 풀이를 실행할 인터프리터 [기본값: python3]

verb-list = 문제 목록이나, 한 문제의 규칙·입력 형식·제한·알려진 실수·모양을 보여 줍니다
notes-list =
    예:
      gridtide list
      gridtide list escape
flag-list-problem = 자세히 볼 문제나 문제 파일 [기본값: 모든 문제를 한 줄씩]
flag-list-json = 문제마다 JSON 객체를 하나씩 출력합니다

verb-completions = 셸에서 명령, 옵션, 문제 이름을 자동 완성하는 스크립트를 출력합니다
notes-completions =
    예:
      eval "$(gridtide completions bash)"
      gridtide completions fish > ~/.config/fish/completions/gridtide.fish
flag-completions-shell = 스크립트를 읽을 셸: bash, elvish, fish, powershell, zsh

verb-man = `man`으로 볼 수 있는 매뉴얼 페이지를 출력합니다
notes-man =
    예:
      gridtide man > gridtide.1 && man ./gridtide.1
