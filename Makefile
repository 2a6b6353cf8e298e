# The front door. Each target first sets up .venv with what it needs. `make help` lists them.

# LANG is also the locale, so only a value on make's command line is taken as the language, and
# child processes never see that value. The other settings are not read from the environment either.
given = $(if $(findstring command line,$(origin $1)),$(value $1))
CODE := $(call given,LANG)
ifneq ($(findstring command line,$(origin LANG)),)
unexport LANG
endif
unexport NS DUMP DICT OUT SQL FORMAT ARGS WEAK LABELED ENCODER EPOCHS CONFIG
MAKEOVERRIDES :=

PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check

# mwparserfromhell has no wheel for Python 3.14. With no C compiler, it is built as plain Python.
export WITH_EXTENSION ?= $(if $(shell command -v cc),1,0)

hash := \#
# What the user typed reaches the command as text, whatever it holds.
quote = '$(subst ','\'',$1)'
option = $(if $(call given,$2),$1 $(call quote,$(call given,$2)))
# Several values are separated by spaces, unless the whole of it names one file.
is_one_path = $(shell path=$(call quote,$1); { test -e "$$path" || test -e "$${path$(hash)*=}"; } && echo yes)
options = $(if $(call is_one_path,$(call given,$2)),$(call option,$1,$2),$(foreach value,$(call given,$2),$1 $(call quote,$(value))))

# `make weak-data` and `make learn` note their folder of weak data here, for the targets that follow.
FIRST_QUERY := SELECT acronym, long_form, sentence FROM examples LIMIT 10
LAST := .venv/last-weak-data
LAST_FOLDER := "$$(cat $(LAST))"
need_folder = $(if $(call given,$1),,@test -f $(LAST) || { echo 'No weak data yet. Run make weak-data LANG=fr NS=10 first, or name a folder with $1=.' >&2; exit 2; })

.PHONY: help learn weak-data query train demo test bench bench-engine bench-trainer bench-gpu install

help:
	@echo 'make learn DUMP=... OUT=MODEL [LANG=fr] [DICT=...]              from documents or a dump to a model'
	@echo 'make weak-data LANG=fr NS=10 [DUMP=...] [DICT=...] [OUT=DIR]    labelled shards from a dump'
	@echo 'make query [SQL="SELECT ..."] [OUT=DIR] [FORMAT=csv]            query the last weak data'
	@echo 'make train [CONFIG=lexical] [LABELED=PATH] [NS=K] [EPOCHS=N]    train on the last weak data, or on WEAK=DIR'
	@echo 'make demo                                                       from the sample dump to a model and its answers'
	@echo 'make test                                                       lint, types, import direction, tests'
	@echo 'make bench [DUMP=PATH DICT=PATH]                                speed and memory against peers'
	@echo 'make bench-gpu [ARGS=--shrunk]                                  the CUDA tests, then speed and memory on a GPU'
	@echo 'make install                                                    every extra, into .venv'
	@echo 'DUMP is a path, latest, a date such as 20260801, or sample.'
	@echo 'ARGS="..." passes further options to the command.'

learn: .venv/has-$(if $(filter-out lexical,$(call given,CONFIG)),train,engine)
	@test -n $(call quote,$(and $(call given,DUMP),$(call given,OUT))) || { echo 'Name a source and a model: make learn DUMP=documents OUT=models/team' >&2; exit 2; }
	@ACROWIKI_NOTE_FOLDER=$(LAST) $(BIN)/acrowiki learn $(call option,--out,OUT) $(call option,--lang,LANG) \
		$(call options,--dictionary,DICT) $(call option,--config,CONFIG) $(call given,ARGS) -- $(call options,,DUMP)

weak-data: .venv/has-engine
	@test -n $(call quote,$(CODE)) || { echo 'Name the language: make weak-data LANG=fr NS=10' >&2; exit 2; }
	@ACROWIKI_NOTE_FOLDER=$(LAST) $(BIN)/acrowiki weak-data --lang $(call quote,$(CODE)) $(call option,--ns,NS) \
		$(call options,--dump,DUMP) $(call options,--dictionary,DICT) $(call option,--out,OUT) $(call given,ARGS)

# The SQL travels in the environment, since a line break would end the recipe's line.
query: export ACROWIKI_SQL := $(or $(call given,SQL),$(FIRST_QUERY))
query: .venv/has-engine
	$(call need_folder,OUT)
	@$(BIN)/acrowiki query $(if $(call given,OUT),$(call quote,$(call given,OUT)),$(LAST_FOLDER)) \
		$(call option,--format,FORMAT) $(call given,ARGS) -- "$$ACROWIKI_SQL"

# Unless OUT names a folder, a model's is named after its data and config, so that no model replaces another:
# data/fr/sample with CONFIG=lexical gives models/fr-sample-lexical. That config installs no torch.
MODEL_PARTS = $(if $(call given,WEAK),$(call quote,$(call given,WEAK)),$(LAST_FOLDER)) $(call quote,$(call given,LABELED)) $(call quote,$(call given,CONFIG))
MODEL_FOLDER = "models/$$(printf '%s\n' $(MODEL_PARTS) | tr '\\' / | sed -e '/^none$$/d' -e '/^$$/d' -e 's|^[./]*||' -e 's|^data/||' -e 's|/*$$||' -e 's|[/: ]|-|g' | paste -s -d - -)"
train: .venv/has-$(if $(filter lexical,$(call given,CONFIG)),engine,train)
	$(call need_folder,WEAK)
	@$(BIN)/acrowiki train $(if $(filter none,$(call given,WEAK)),,$(or $(call options,--weak,WEAK),--weak $(LAST_FOLDER))) \
		$(call options,--labeled,LABELED) $(call option,--config,CONFIG) \
		$(call options,--dictionary,DICT) $(call option,--ns,NS) $(call option,--encoder,ENCODER) $(call option,--epochs,EPOCHS) \
		$(or $(call option,--out,OUT),--out $(MODEL_FOLDER)) \
		$(call given,ARGS)

demo: .venv/has-train
	@$(BIN)/acrowiki run demo $(call option,--out,OUT) $(call given,ARGS)

test: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(BIN)/pytest -q -n auto --maxprocesses 4 $(call given,ARGS)

# The benchmarks read real data, which is not in the repository. DATA names its folder.
DATA := ../shared/data
bench: bench-engine bench-trainer

# With no DUMP, the French articles are recut into the shape of a whole Wikipedia: once, and as five copies.
REAL_SHAPE := .venv/real-shape-1.xml.bz2 .venv/real-shape-5.xml.bz2
bench-engine: .venv/has-bench .venv/peers $(if $(call given,DUMP),,$(REAL_SHAPE))
	$(BIN)/python benchmarks/engine.py --peers .venv/peers $(if $(CODE),--lang $(call quote,$(CODE))) \
		$(or $(call option,--dump,DUMP),--dump $(firstword $(REAL_SHAPE)) --large-dump $(lastword $(REAL_SHAPE))) \
		$(addprefix --documents ,$(wildcard $(DATA)/documents/clinical-trials.jsonl.xz)) \
		--dictionary $(call quote,$(or $(call given,DICT),$(DATA)/sdu22/french/diction.json)) $(call given,ARGS)

.venv/real-shape-%.xml.bz2: | .venv/pyvenv.cfg
	@test -f $(DATA)/../tools/real_shape.py || { echo 'Name a dump and a dictionary: make bench DUMP=PATH DICT=PATH' >&2; exit 2; }
	$(BIN)/python $(DATA)/../tools/real_shape.py $(DATA)/wikitext/frwiki-rebuilt-multistream.xml.bz2 $@.partial $*
	@mv $@.partial $@

bench-trainer: .venv/has-bench .venv/has-train
	$(BIN)/python benchmarks/trainer.py --labeled $(call quote,$(or $(call given,LABELED),$(DATA)/sdu22/french/train.json)) \
		$(call option,--encoder,ENCODER)

# This one needs no data. It runs tests, so it takes the dev extra.
bench-gpu: .venv/has-dev
	$(BIN)/python benchmarks/gpu.py $(call given,ARGS)

install: .venv/has-dev .venv/has-bench .venv/has-train

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "acrowiki needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12 ...")'
	@$(PYTHON) -m venv .venv

.venv/has-engine: pyproject.toml | .venv/pyvenv.cfg
	@echo 'Installing acrowiki into .venv ...' >&2
	@$(PIP) install --editable . >&2
	@$(BIN)/python -m compileall -q engine
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | .venv/has-engine
	@echo 'Installing the $* extra into .venv ...' >&2
	@$(PIP) install --constraint constraints.txt --editable '.[$*]' >&2
	@touch $@

# WikiExtractor is AGPL. It is only run, as a peer, and is kept out of the environment itself.
.venv/peers: | .venv/pyvenv.cfg
	@$(PIP) install --target $@ wikiextractor==3.1.0 >&2
