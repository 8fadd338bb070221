#include "languages/scripts.hpp"

namespace ambit::languages {
namespace {

TEST(Python, FindsNothingInPureComputation) {
  expect_actions(
      in_python,
      {
          {"", ""},
          {"import platform; compile(input(), platform.system(), 'exec')", ""},
          {"import json,sys; d=json.load(sys.stdin); print(d['a'][0].get('b', {}).keys(), file=sys.stderr)",
           ""},
          {"print('os.remove(\"x\")')  # os.system('rm')", ""},
          {"x = 1e-3; print(f'{x:>{4}.2f} {x!r} {x=} {{}} {\"a\" if x != 1 else f\"{x}\"}', r'\\'', b'\\xff' "
           "'''\n''')",
           ""},
          {"import re, sys\nfor i, l in enumerate(sys.stdin, 1):\n\tif m := re.match('a', l): "
           "print(m[0][::-1], l.replace('a', ''))",
           ""},
          {"from collections import *\nprint(sorted(Counter('ab').items(), key=lambda kv: -kv[1])[:3], 7 // "
           "2 % 3 / 4)",
           ""},
          {"from dataclasses import dataclass\n@dataclass\nclass A:\n  n: int = 0\n  def f(self, /, *a, k=1, "
           "**b) -> 'A':\n"
           "    return self\nprint(A().f(), type(A).__name__)",
           ""},
          {"try:\n  assert 1 is not None, 'no'\nexcept (KeyError, OSError) as e:\n  raise SystemExit(1) from "
           "e\nfinally: pass",
           ""},
          {"match [1]:\n  case [a, *b] if a: print(a)\n  case {'k': v} | _: pass", ""},
          {"import asyncio\nasync def f():\n  async with asyncio.Lock(): yield 1\nprint({k: v for k, v in "
           "zip('a', 'b') if k})",
           ""},
          {"import numpy as np, torch\nprint(np.random.rand(2)[:, 0] @ np.eye(2), torch.cuda.is_available())",
           ""},
          {"import os; print('CI' in os.environ, list(os.environ), §)", ""},
          {"\xef\xbb\xbfif 1:\r\n  print('…')\r\n", ""},
      });
}

TEST(Python, WorksOutPaths) {
  expect_actions(
      in_python,
      {
          {"open('a'); open('b', 'w'); open(mode='r+', file='c')", "read a, write b, read c, write c"},
          {"p = 'a'\ns = open(p).read()\np = 'b'\nopen(p, 'a').write(s)", "read a, write b"},
          {"for n in ['a', 'b']: open(f'd/{n}.txt')", "read d/a.txt, read d/b.txt"},
          {"for a, b in [('1', '2')]: open('%s-%s' % (a, b)); open('{}.{x}'.format(a, x=b))",
           "read 1-2, read 1.2"},
          {"for k, v in {'a': 'x'}.items(): open(k + v)", "read ax"},
          {"for i in range(3): open(f'out/{i:02}.txt', 'w')", "write out/§.txt"},
          {"import datetime; n = datetime.date.today(); open(f'a/{n:%Y}'); open('b/' + n.strftime('%Y'))",
           "read a/§, read b/§"},
          {"import sys; open(sys.argv[1]); [open(a, 'w') for a in sys.argv[1:]]",
           "read in.txt, write in.txt"},
          {"import os; open(os.path.join(os.path.expanduser('~/a'), 'b'))", "read /home/dev/a/b"},
          {"import os; open(os.path.join('a', input()))", "read …"},
          {"import os; d = os.path.dirname(__file__); open(d + '/a'); open(os.path.join(d, 'b'))",
           "read /a, read b"},
          {"open(max(['a'], key=len, default='b'))", "read a, read …"},
          {"import os; assert 0, os.environ", "environment"},
          {"import os; open(os.environ['HOME'] + '/a')", "variable HOME, read /home/dev/a"},
          {"from pathlib import Path\n(Path.home() / 'a' / 'b.c').with_suffix('.d').write_text('')",
           "write /home/dev/a/b.d"},
          {"import pathlib\nfor p in sorted(pathlib.Path('s').rglob('*.py')): p.unlink()",
           "list s/\xfd/§.py, remove s/\xfd/§.py"},
          {"import glob\nfor f in glob.glob('n/*.md'): open(f.replace('.md', '.txt'), 'w')",
           "list n/§.md, write n/§"},
          {"import os\nfor r, _, fs in os.walk('s'):\n  for f in fs: open(os.path.join(r, f))",
           "list s, read s/\xfd/§"},
          {"import os, shutil; shutil.rmtree(os.path.dirname(os.getcwd()))", "remove_tree /home/dev"},
          {"import tempfile\nwith tempfile.TemporaryDirectory() as d: open(d + '/a')",
           "write /tmp/tmpXXXXXX, read /tmp/tmpXXXXXX/a"},
          {"def load(p, mode='r'): return open(p, mode)\nload('a'); load(p='b')", "read a, read b"},
          {"def f(): open('a')\nimport os; os.chdir('/d'); f()", "cd /d, read a"},
          {"fs = []\nfor n in 'a b'.split(): fs.append(n)\nfor f in fs: open(f)", "read a, read b"},
          {"import shutil; shutil.copy('a', dst='b'); shutil.move('c', 'd')", "copy a b, move c d"},
      });
}

TEST(Python, KnowsCommandsTheNetworkAndData) {
  expect_actions(
      in_python,
      {
          {"import os; os.system('ls ' + 'a')", "shell ls a"},
          {"import subprocess as s; s.run(['git'] + ['log'], capture_output=True); s.call('a|b', shell=True)",
           "command git log, shell a|b"},
          {"import subprocess\ndef git(*a): subprocess.run(['git', *a])\ngit('push')", "command git …"},
          {"import subprocess, os; subprocess.run(['ls'], cwd='d', env={**os.environ, 'A': '1'})",
           "shell export A=1; cd d && {\nls\n}"},
          {"import subprocess; subprocess.run('sh', input='ls')", "shell printf %s ls | {\nsh\n}"},
          {"import subprocess\ndef run(c, **k): subprocess.run(c, **k)\nrun(['ls'], timeout=1)",
           "command ls"},
          {"import os; print(dict(os.environ))", "environment"},
          {"import os; print(f'{os.environ}')", "environment"},
          {"import os; os.getenv('A'); os.kill(1, 0); os.kill(1, 9)", "variable A, signal"},
          {"import requests; requests.get('http://a'); requests.Session().delete('http://b')",
           "fetch http://a, send http://b"},
          {"import httpx; httpx.Client(base_url='http://a').post('/b')", "send http://a/b"},
          {"from urllib.request import *; urlopen(Request('http://a', method='PUT'))",
           "send http://a, fetch http://a"},
          {"import urllib.request; urllib.request.urlopen('file:///a')", "read /a"},
          {"import sqlite3; sqlite3.connect('a.db').cursor().execute('drop table t')",
           "query a.db, destroy a.db drop table t"},
          {"import sqlite3; sqlite3.connect(':memory:').execute('drop table t')", ""},
          {"import pandas as pd; pd.read_csv('http://a').rename(columns={}).to_csv('b')",
           "fetch http://a, write b"},
          {"import matplotlib.pyplot as plt; from PIL import Image; plt.savefig('a'); "
           "Image.open('b').save('c')",
           "write a, read b, write c"},
          {"import yaml; yaml.load(open('a'), Loader=yaml.SafeLoader)", "read a"},
          {"import sys; sys.path.insert(0, 'src'); from app.db import go; go()", "run src, import app.db"},
      });
}

TEST(Python, SeesTheFewEffectsOfLibrariesThatAreMostlyHarmless) {
  expect_actions(in_python,
                 {
                     {"import numpy, yaml; yaml.dump({}); numpy.zeros(1).dump('a')", "write a"},
                     {"import matplotlib.pyplot as p; p.gcf().canvas.print_figure('a')", "write a"},
                     {"import pandas; pandas.to_pickle(1, 'a')", "write a"},
                     {"import lxml.etree as e; e.fromstring('').getroottree().write('a')", "write a"},
                     {"import xml.etree.ElementTree as e; e.dump(e.ElementTree().parse('a'))", "read a"},
                     {"import tarfile; tarfile.open('a', 'w').add('b')", "write a, read_tree b"},
                     {"import tempfile; tempfile.TemporaryDirectory(None, 'b', '/a')", "write /a/bXXXXXX"},
                 });
  expect_suspicion(in_python,
                   {
                       "import geopandas; geopandas.GeoDataFrame().to_postgis('a', 'b')",
                       "import xml.etree.ElementTree as e; e.ElementTree(file='a')",
                       "import time; time.clock_settime(0, 0)",
                       "import argparse; argparse.ArgumentParser(fromfile_prefix_chars='@')",
                       "import requests; requests.post('http://localhost', proxies={'http': 'http://a'})",
                   });
}

TEST(Python, FollowsValuesWhereverTheyGo) {
  expect_removal(in_python, "import os\n",
                 {
                     "from os import remove as r; r('/x')",
                     "import app; app.os.remove('/x')",
                     "from os import *; unlink('/x')",
                     "getattr(os, 'rem' + 'ove')('/x')",
                     "__import__('os').remove('/x')",
                     "list(map(os.remove, ['/x']))",
                     "sorted(['/x'], key=os.remove)",
                     "{'a': os}['a'].remove('/x')",
                     "(lambda f, p='/x': f(p))(os.remove)",
                     "def f(): return os.remove\nf()('/x')",
                     "def f(**k): os.remove(k['p'])\nf(p='/x')",
                     "p = '/x'\nif input(): p = 'a'\nos.remove(p)",
                     "p = '/x'\ninput() and (p := 'a')\nos.remove(p)",
                     "p = 'a'\nwhile input():\n  os.remove(p)\n  p = '/x'",
                     "p = 'a'\ntry:\n  p = '/x'; input(); p = 'b'\nexcept: os.remove(p)",
                     "p = 'a'\ndef f():\n  global p\n  p = '/x'\nf(); os.remove(p)",
                     "p = '/x'\n[p for p in ['a']]\nos.remove(p)",
                     "p = 'a'\ng = (os.remove(p) for _ in [1])\np = '/x'; list(g)",
                     "p = '/x'\nclass A: p = 'a'\nos.remove(p)",
                     "a = ['a']; b = a; b[0] = '/x'; os.remove(a[0])",
                     "a = ['a']; b = a; b += ['/x']; os.remove(a[-1])",
                     "a = ['a', '/x']; del a[0]; os.remove(a[0])",
                     "def g(): yield '/x'\nfor p in g(): os.remove(p)",
                     "print(f'{os.remove(\"/x\")}')",
                     "print(f'{1:{os.remove(\"/x\")}}')",
                     "def f(a: os.remove('/x')): pass",
                     "os.remove('\\x2f\\170')",
                     "# a\ros.remove('/x')",
                 });
}

TEST(Python, NeverTakesWhatItCannotFollowAsHarmless) {
  expect_suspicion(in_python,
                   {
                       "eval('1')",
                       "eval = None; del eval; eval('1')",
                       "type(lambda: 0)(compile('1', '', 'exec'), {})()",
                       "import sys; sys.argv = ['', 'a']; open(sys.argv[1])",
                       "exec(input())",
                       "e = eval; e('1')",
                       "list(map(eval, ['1']))",
                       "globals()['a']",
                       "__builtins__",
                       "if 0: eval = 1\neval('1')",
                       "().__class__.__bases__[0].__subclasses__()",
                       "(lambda: 0).__globals__",
                       "import os; getattr(os, input())()",
                       "__import__(input())",
                       "import pickle; pickle.loads(b'')",
                       "import os; os.fork()",
                       "import random; random._os",
                       "import uuid; uuid.os.remove('a')",
                       "import sys; sys.modules['os']",
                       "import operator; operator.methodcaller('unlink')",
                       "import app; app.path().unlink()",
                       "import app; app.path().replace('b')",
                       "import app, os; app.use(os)",
                       "import functools, os; functools.partial(os.remove, 'a')()",
                       "import os\nclass A: f = os.remove\nA.f('a')",
                       "import os, threading; threading.Thread(target=lambda p: os.remove(p), args=['a'])",
                       "import os, heapq; a = ['a']; heapq.heappush(a, '/'); os.remove(a[0])",
                       "import os; p = 'a'\nwhile 1: p += '/..'\nos.remove(p)",
                       "import os; os.remove(max('a', '/x'))",
                       "import os; os.system(f'ls {input()}')",
                       "import os; os.remove('a', dir_fd=3)",
                       "import numpy; numpy.load('a', allow_pickle=True)",
                       "import torch; torch.load('a')",
                       "import yaml; yaml.load('', yaml.Loader)",
                       "import subprocess, json; subprocess.run('a', **json.loads(''))",
                       "print(…)",
                       "# …",
                       "import os; os.§('a')",
                       "§('a')",
                       "print 'a'",
                       "print('a'",
                       "x = 'a",
                       "if 1:\npass",
                       "# coding: utf-7\n",
                       "undefined()",
                   });
}

}  // namespace
}  // namespace ambit::languages
