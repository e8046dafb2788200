# From this folder: conda env create -f environment.yml, conda activate cards-lesson, cards-lesson
name: cards-lesson
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.11,<0.12
  - beautifulsoup4>=4.12,<5
  - certifi>=2024.2
  - fonttools>=4.50,<5
  - ipython>=8.12
  - ipywidgets>=8.1,<9
  - jinja2>=3.1,<4
  - jupyter_client>=8,<9
  - jupyter_server>=2.14,<3
  - jupyterlab>=4.4,<5
  - matplotlib-base>=3.9,<4
  - nbclient>=0.10,<1
  - nbconvert>=7.16.5,<8
  - nbformat>=5.10,<6
  - nbval
  - odfpy>=1.4.1,<2
  - openpyxl>=3.1,<4
  - pillow>=10
  - platformdirs>=4
  - pypdf>=5
  - pytest
  - pytest-timeout
  - reportlab>=4.2,<6
  - segno>=1.6,<2
  - striprtf>=0.0.26
  - tornado>=6.4,<7
  - traitlets>=5.14,<6
  - xlrd>=2.0.1,<3
  - pip
  - pip:
      # Pip adds Voilà and chardet, of which some conda-forge mirrors have no recent enough release.
      - --editable .
