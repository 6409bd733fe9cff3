export const DATA_FILES = {
  "catalogue": "data/catalogue.10dfeafe4494.bin",
  "zh-CN": "data/names-zh-CN.768d3129942f.bin",
  "zh-TW": "data/names-zh-TW.18f1fe98553a.bin",
  "zh-CY": "data/names-zh-CY.a8442e875660.bin",
  "abilities": "data/abilities.daa811942db9.bin",
  "abilities-zh-CN": "data/abilities-zh-CN.0bff903fcd3b.bin",
  "abilities-zh-TW": "data/abilities-zh-TW.129c86ed5f42.bin",
  "abilities-zh-CY": "data/abilities-zh-CY.615876ab9282.bin",
  "acquisitions": "data/acquisitions.daebb5d34ed0.bin",
  "mod-drops": "data/mod-drops.5bfa96f3aef7.bin",
  "mod-offers": "data/mod-offers.cc551a8ccb5f.bin",
  "riven-words": "data/riven-words.dfc49401d752.bin",
  "palettes": "data/palettes.4d0f4bf2e87e.bin",
  "world-en": "data/world-en.6c55cab35833.bin",
  "world-zh-CN": "data/world-zh-CN.ded3af758a4d.bin",
  "world-zh-TW": "data/world-zh-TW.0f4b6a66a5a7.bin",
  "world-zh-CY": "data/world-zh-CY.c800f305f37e.bin"
};

export const DATA_DATE = "2026-07-11";
