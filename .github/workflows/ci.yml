name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The linters and the audits give the same verdict everywhere, so one job runs them.
  everything:
    name: Linters, every test tag and the audits
    # Later releases deny Chromium's and bubblewrap's sandboxes the namespaces that they need.
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: .ci/run

  test:
    name: ${{ matrix.os }}, JDK ${{ matrix.jdk }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        jdk: [17, 25]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.jdk }}
          cache: maven
      - name: Build and grade through the launcher
        if: runner.os != 'Windows'
        run: ./playmark grade reference/bug-blast
      - name: Build and grade through the Windows launcher, which passes on the exit status
        if: runner.os == 'Windows'
        shell: cmd
        run: |
          call .\playmark.cmd grade reference\bug-blast || exit /b 1
          call .\playmark.cmd grade nowhere
          if %errorlevel% neq 2 exit /b 1
          exit /b 0
      - name: Grade and publish every game with a copy of the jar
        run: |
          mkdir "$RUNNER_TEMP/my course"
          cp grader/target/playmark.jar "$RUNNER_TEMP/my course"
          cd "$RUNNER_TEMP/my course"
          for folder in "$GITHUB_WORKSPACE"/reference/*; do
            game=${folder##*/}
            java -jar playmark.jar new "$game-copy" --assignment "$game"
            java -jar playmark.jar grade "$game-copy/reference" --assignment "$game"
            java -jar playmark.jar publish student-kit --assignment "$game" --out "$game.zip"
          done
      - name: Test
        run: mvn -B -Dquick test
      - name: Test a troubled class and a whole term
        run: mvn -B -Dquick -Pslow -pl grader -am test
      - name: Test the built jar, its kits and its packages
        if: runner.os == 'Linux'
        run: mvn -B -Dquick -Pkit -pl grader -am test
