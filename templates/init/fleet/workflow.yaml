name: cozyc
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # a pull request is checked out as a merge, whose first parent is its base
          persist-credentials: false
      - name: Install cozyc
        env:
          COZYC_REPOSITORY: ${{ vars.COZYC_REPOSITORY }}
        run: |
          git clone --depth 1 "${COZYC_REPOSITORY:?set this repository variable to the git URL of cozyc}" "$RUNNER_TEMP/cozyc"
          make -C "$RUNNER_TEMP/cozyc" deps all
          echo "$RUNNER_TEMP/cozyc/build" >>"$GITHUB_PATH"
      # A refused plan is for the reviewers to judge: it may only need `--allow-data-loss`.
      - name: Plan
        if: github.event_name == 'pull_request'
        run: |
          make --silent plan BASE=HEAD^1 >"$RUNNER_TEMP/plan.md" ||
            { test -s "$RUNNER_TEMP/plan.md" && echo '::warning::The plan of a cluster is refused'; }
          head -c 1000000 "$RUNNER_TEMP/plan.md" >>"$GITHUB_STEP_SUMMARY"
      # A fork's token cannot comment. A comment holds 65,536 characters, so a longer plan gives its table.
      - name: Show the plan on the pull request
        if: github.event.pull_request.head.repo.full_name == github.repository
        continue-on-error: true
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          cd "$RUNNER_TEMP"
          if [ "$(wc -c <plan.md)" -le 60000 ]; then
            cp plan.md comment.md
          else
            sed '/^## /,$d' plan.md | head -c 60000 >comment.md
            printf '\n[The plans](%s)\n' "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID" >>comment.md
          fi
          gh pr comment "$NUMBER" --repo "$GITHUB_REPOSITORY" --body-file comment.md
      - run: cozyc check --strict --format github clusters/*.spec
      - run: make check
