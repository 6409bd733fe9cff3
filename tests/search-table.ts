/** Queries and what each should find first, for the search's test and its benchmark. The answers are model-labelled. */
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { i18n } from "@lingui/core";
import { decodeCatalogue, decodeNames } from "#engine/model/catalogue/codec.ts";
import { DATA_FILES } from "#engine/model/catalogue/generated/manifest.ts";
import { translate } from "#engine/world/names.ts";
import { createSearch, indexGame } from "#ui/app/search/global-search.ts";
import { gameNames } from "#ui/game/data/names.ts";

/** By the interface's language and the names'. An answer is a result's name, or the address of a place in the app. */
export const TABLES = [
  {
    locale: "en",
    names: "en",
    queries: {
      torid: "Torid",
      co: "Condition Overload",
      merciless: "Primary Merciless",
      roar: "Rhino Prime",
      kahl: "Kahl mission",
      nw: "/alerts#nightwave",
      sp: "/alerts#steelPath",
      reset: "/week",
      wts: "/riven",
      collection: "/riven",
      autofill: "/weapon",
      "kuva cost": "/sim",
      "void cascade": "/alerts#fissures",
      "best melee": "/arsenal/ranking",
      "torid incarnon": "Torid",
      "incarnon lex": "Lex",
      "best torid": "Torid",
      soma: "Soma",
      "prime soma": "Soma Prime",
      somap: "Soma Prime",
      " ＳＯＭＡ  Ｐ": "Soma Prime",
      "kamas p": "Dual Kamas Prime",
      "bram kuva": "Kuva Bramma",
      bramma: "Kuva Bramma",
      knukor: "Kuva Nukor",
      "arca p": "Arca Plasmor",
      "aegis silva": "Silva & Aegis",
      "ack and brunt": "Ack & Brunt",
      "mk1 braton": "MK1-Braton",
      ax52: "AX-52",
      bo: "Bo",
      lae: "Laetum",
      toird: "Torid",
      "kuva brama": "Kuva Bramma",
      aksomti: "Aksomati",
      fenmor: "Phenmor",
      "saryn p": "Saryn Prime",
      "p wisp": "Wisp Prime",
      mag: "Mag",
      "excal umbra": "Excalibur Umbra",
      revanant: "Revenant",
      panzer: "Panzer Vulpaphyla",
      serration: "Serration",
      seration: "Serration",
      "serration mod": "Serration",
      "galv chamber": "Galvanized Chamber",
      "chamber galv": "Galvanized Chamber",
      "galvanised apt": "Galvanized Aptitude",
      "p flow": "Primed Flow",
      pflow: "Primed Flow",
      "prime continuity": "Primed Continuity",
      ppp: "Primed Pressure Point",
      "hunter mun": "Hunter Munitions",
      "cond overload": "Condition Overload",
      "hells chamber": "Hell's Chamber",
      "umbral int": "Umbral Intensify",
      "sec merciless": "Secondary Merciless",
      "pri mer": "Primary Merciless",
      energize: "Arcane Energize",
      "molt aug": "Molt Augmented",
      baro: "/alerts#trader",
      "baro ki’teer": "/alerts#trader",
      fissure: "/alerts#fissures",
      fisures: "/alerts#fissures",
      sortie: "/alerts#sortie",
      "archon hunt": "/alerts#archonHunt",
      arbi: "/alerts#arbitration",
      nightwave: "/alerts#nightwave",
      circuit: "/alerts#circuit",
      eda: "/alerts#archimedeas",
      darvo: "/alerts#darvo",
      "this week": "/week",
      cetus: "/alerts#clock-cetus",
      "cetus night": "/alerts#clock-cetus",
      eidolon: "/alerts#clock-cetus",
      fortuna: "/alerts#clock-vallis",
      vome: "/alerts#clock-cambion",
      "duviri mood": "/alerts#clock-duviri",
      shawzin: "/music",
      "tier list": "/arsenal/ranking",
      colors: "/palette",
      reroll: "/sim",
      settings: "/setting",
      backup: "/setting#backup",
      "dark mode": "/setting#theme",
      language: "/setting#lang",
      "game language": "/setting#names",
      login: "/setting#account",
      "viral hose": "Viral hose",
      "ignis build": "Viral hose",
      "monday crew": "Monday crew",
      "soma riven": "Soma Critacan",
      critacan: "Soma Critacan",
      "lift together": "We All Lift Together",
    },
  },
  {
    locale: "zh-CN",
    names: "zh-CN",
    queries: {
      月神: "月神",
      咖喱: "Excalibur",
      奶妈p: "Trinity Prime",
      女枪: "Mesa",
      执行官: "/alerts#archonHunt",
      月神p: "月神 Prime",
      "prime 月神": "月神 Prime",
      ysp: "月神 Prime",
      "yue'shen": "月神",
      "tuo li de": "托里德",
      托里德灵化: "托里德",
      托利德: "托里德",
      "torid incarnon": "托里德",
      布拉瑪: "赤毒·布拉玛",
      膛线: "膛线",
      膛線: "膛线",
      镀层膛室: "镀层 分裂膛室",
      激昂膛室: "镀层 分裂膛室",
      "galv chamber": "镀层 分裂膛室",
      夜晚: "/alerts#clock-cetus",
      希图斯: "/alerts#clock-cetus",
      cetus: "/alerts#clock-cetus",
      裂缝: "/alerts#fissures",
      奸商: "/alerts#trader",
      baro: "/alerts#trader",
      备份: "/setting#backup",
      設置: "/setting",
      三线琴: "/music",
      紫卡: "/riven",
    },
  },
  {
    locale: "zh-TW",
    names: "zh-TW",
    queries: { 赤毒布拉玛: "赤毒 布拉瑪", jats: "激昂膛室", 备份: "/setting#backup" },
  },
  {
    locale: "en",
    names: "de",
    queries: {
      "galv kammer": "Galvanisierte Kammer",
      "galv chamber": "Galvanisierte Kammer",
      vitalitat: "Vitalität",
      "jaeger munition": "Jäger: Munition",
    },
  },
  {
    locale: "en",
    names: "ru",
    queries: {
      торид: "Торид",
      "торид инкарнон": "Торид",
      "сома п": "Сома Прайм",
      "кува брамма": "Брамма Кува",
      живучисть: "Живучесть",
      "kuva bramma": "Брамма Кува",
    },
  },
  {
    locale: "en",
    names: "ko",
    queries: { 토리드: "토리드", 톨: "토리드", ㅌㄹㄷ: "토리드", 소마프라임: "소마 프라임" },
  },
  { locale: "en", names: "ja", queries: { "ぷらいまり まーしれす": "プライマリ マーシレス" } },
  {
    locale: "zh-CN",
    names: "fr",
    queries: { "chambre galvanisee": "Chambre Galvanisée", 镀层分裂膛室: "Chambre Galvanisée" },
  },
];

const MESSAGES = import.meta.glob("../src/locales/*.po", { eager: true });
const read = (file) => gunzipSync(readFileSync(`public/${DATA_FILES[file]}`));
const namesIn = (language) => (language === "en" ? undefined : decodeNames(read(language)));
const catalogue = decodeCatalogue(read("catalogue"));

const OWN = {
  builds: [{ id: "1", name: "Viral hose", weaponId: "Ignis_Wraith", address: "Ignis_Wraith/30" }],
  loadouts: [{ id: "2", name: "Monday crew", pieces: { frame: { itemId: "warframe/Rhino" } } }],
  rivens: [{ id: "U29tYXwwU3xDM3wwSEwuU0YyLlpHMA==", note: "" }],
  songs: [{ id: "3", name: "We All Lift Together" }],
  tasks: [{ id: "4", name: "Kahl mission", repeat: "weekly" }],
  itemIds: [],
};

/** The search of a player with those languages, who has one thing of each kind. */
export async function openSearch({ locale, names }, player = {}, ranking = {}) {
  const { messages } = MESSAGES[`../src/locales/${locale}.po`];
  i18n.loadAndActivate({ locale, messages });
  const game = { catalogue, names: gameNames(namesIn(locale), namesIn(names)) };
  const usual = { own: OWN, opened: [], searchMods: true, rules: "current" };
  const index = await indexGame(game, ranking, async () => {});
  const world = JSON.parse(read(`world-${locale}`).toString());
  const worldName = (english) => translate(world, english);
  return { game, index, search: createSearch(index, { ...usual, ...player }, worldName) };
}

export const answerOf = ({ key, name }) => (key.startsWith("/") ? key : name);
