# Development tools that may be added or run without being declared. A name that is also a program's stands here
# only if that package really provides the program. `*` is kept to scopes that one publisher owns.
well-known-tools: >-
  typescript tsc tsgo tsx ts-node ts-node-dev vue-tsc vite-node jiti nodemon tsc-alias tslib @types/* @tsconfig/*
  @typescript/native-preview @babel/* @swc/* sass less postcss postcss-cli autoprefixer tailwindcss @tailwindcss/*
  terser uglify-js node-gyp npm pnpm yarn bun deno corepack npm-run-all npm-run-all2 concurrently cross-env
  dotenv-cli rimraf del-cli shx mkdirp wait-on npm-check-updates patch-package turbo nx @nx/* lerna
  @microsoft/rush @moonrepo/cli

  vitest @vitest/* jest jest-environment-jsdom ts-jest babel-jest @jest/* mocha chai sinon ava tap uvu jasmine karma
  nyc c8 playwright playwright-core @playwright/test cypress @testing-library/* jsdom happy-dom supertest msw tsd
  lighthouse @stryker-mutator/* @cucumber/cucumber

  eslint @eslint/* typescript-eslint @typescript-eslint/* eslint-config-prettier eslint-config-next
  eslint-plugin-import eslint-plugin-react eslint-plugin-react-hooks eslint-plugin-prettier eslint-plugin-vue
  eslint-plugin-jsx-a11y oxlint oxfmt xo standard stylelint prettier prettier-plugin-tailwindcss @biomejs/biome
  biome dprint knip depcheck ts-prune publint @arethetypeswrong/cli size-limit svelte-check syncpack madge
  dependency-cruiser jscpd license-checker jscodeshift markdownlint markdownlint-cli markdownlint-cli2 cspell
  markdown-link-check htmlhint html-validate doctoc sort-package-json ajv-cli @stoplight/spectral-cli @redocly/cli
  @ast-grep/cli husky lint-staged lefthook commitlint @commitlint/*

  vite @vitejs/* webpack webpack-cli webpack-dev-server @rspack/* @rsbuild/* rollup @rollup/* rolldown esbuild tsup
  tsdown unbuild parcel browserify gulp gulp-cli grunt grunt-cli typedoc jsdoc @graphql-codegen/* orval
  openapi-typescript @openapitools/openapi-generator-cli svgo serve http-server @mermaid-js/mermaid-cli
  @marp-team/marp-cli browserslist update-browserslist-db pa11y type-coverage ultracite

  next nuxt nuxi astro @astrojs/check svelte-kit @sveltejs/kit react-scripts ng @angular/cli @nestjs/cli
  gatsby @docusaurus/* vitepress @11ty/eleventy storybook @storybook/* shadcn create-vite create-next-app
  create-astro create-vue create-expo-app electron electron-builder @tauri-apps/cli @vscode/vsce web-ext expo
  expo-doctor eas-cli react-native @capacitor/cli hardhat prisma drizzle-kit knex sequelize-cli typeorm
  @changesets/cli semantic-release release-it standard-version git-cliff wrangler vercel netlify-cli

  pip setuptools wheel build twine uv pipx poetry pdm hatch hatchling flit pipenv virtualenv pip-tools pip-audit
  pipdeptree pip-licenses maturin cython pyinstaller cibuildwheel setuptools-scm pytest pytest-cov pytest-xdist
  pytest-asyncio pytest-mock pytest-timeout pytest-django pytest-benchmark pytest-randomly pytest-rerunfailures
  hypothesis coverage tox tox-uv nox invoke poethepoet mutmut ruff black isort autoflake autopep8 yapf pyupgrade
  flake8 flake8-bugbear pyflakes pycodestyle pydocstyle pylint mypy pyright basedpyright ty pyrefly bandit vulture
  radon deptry import-linter types-requests types-PyYAML types-setuptools pre-commit prek codespell yamllint
  sqlfluff semgrep zizmor check-jsonschema mdformat py-spy pyinstrument ipython ipdb debugpy jupyter jupyterlab
  nbconvert jupytext nbstripout sphinx mkdocs mkdocs-material pdoc towncrier bump-my-version commitizen cmake ninja
  meson conan gcovr clang-format clang-tidy cpplint platformio

  cargo-nextest cargo-llvm-cov cargo-tarpaulin cargo-audit cargo-deny cargo-expand cargo-watch cargo-edit
  cargo-outdated cargo-udeps cargo-machete cargo-hack cargo-insta cargo-fuzz cargo-mutants cargo-semver-checks
  criterion proptest insta mdbook wasm-pack sccache typos-cli taplo-cli

  golang.org/x/tools/* golang.org/x/vuln/* golang.org/x/perf/* honnef.co/go/tools/* mvdan.cc/gofumpt mvdan.cc/sh/*
  github.com/golangci/golangci-lint/* gotest.tools/gotestsum go.uber.org/mock/* github.com/go-delve/delve/*
  github.com/securego/gosec/* github.com/stretchr/testify github.com/sqlc-dev/sqlc/* github.com/rhysd/actionlint/*
  google.golang.org/protobuf/cmd/*

  bundler rake rspec rspec-rails minitest rubocop rubocop-rails rubocop-rspec rubocop-performance simplecov
  brakeman bundler-audit yard debug pry

  phpunit/phpunit pestphp/pest phpstan/phpstan vimeo/psalm friendsofphp/php-cs-fixer squizlabs/php_codesniffer
  laravel/pint rector/rector

  dotnet-ef csharpier xunit NUnit coverlet.collector Microsoft.NET.Test.Sdk build_runner flutter_lints

  node python go golang rust ruby java just shellcheck shfmt actionlint golangci-lint
