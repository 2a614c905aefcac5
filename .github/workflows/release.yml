# Push a tag such as v1.2.3 to release that commit.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check the version and dist/
        run: |
          test "v$(node -p "require('./package.json').version")" = "$GITHUB_REF_NAME" ||
            { echo "::error::The tag is not the version in package.json."; exit 1; }
          npm ci --no-audit --no-fund
          npm run bundle
          test -z "$(git status --porcelain -- dist)" ||
            { echo "::error::dist/ is stale. Run npm run bundle, commit it, and tag again."; exit 1; }
      - name: Pack the command, with where it came from
        run: |
          npm pkg set repository.url="git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git#$GITHUB_REF_NAME"
          mv "$(npm pack --silent)" "$RUNNER_TEMP/firstfail.tgz"
      - name: Publish the release
        env:
          TOKEN: ${{ github.token }}
        run: |
          post() { curl --fail --silent --show-error --header "Authorization: Bearer $TOKEN" "$@"; }
          post "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/releases" \
            --data "{\"tag_name\": \"$GITHUB_REF_NAME\", \"generate_release_notes\": true}" > "$RUNNER_TEMP/release.json"
          upload=$(node -p "require(process.env.RUNNER_TEMP + '/release.json').upload_url.split('{')[0]")
          post "$upload?name=firstfail.tgz" --header "Content-Type: application/gzip" \
            --data-binary "@$RUNNER_TEMP/firstfail.tgz"
      - name: Move the major tag
        env:
          TOKEN: ${{ github.token }}
        run: |
          login=$(printf 'x-access-token:%s' "$TOKEN" | base64 --wrap=0)
          git -c http.extraheader="Authorization: Basic $login" push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
