name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency: release

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag, the package and the changelog agree
        run: |
          version=$(jq -r .version packages/pickable/package.json)
          heading=$(grep -m 1 '^## ' CHANGELOG.md)
          if [ "$GITHUB_REF_NAME" != "v$version" ] || [ "$heading" != "## $version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, the package is $version, and the changelog starts with $heading."
            exit 1
          fi

  check:
    needs: version
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          registry-url: https://registry.npmjs.org
      - run: npm run setup
      # npm resolves the README's links and picture against this.
      - run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
        working-directory: packages/pickable
      - run: npm publish
        working-directory: packages/pickable
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

  storybook:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm run build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: storybook-static
      - id: deploy
        uses: actions/deploy-pages@v4
