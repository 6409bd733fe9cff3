import { msg } from "@lingui/core/macro";

export const DIRECTION_LABELS = {
  N: msg`North`,
  NE: msg`North-east`,
  E: msg`East`,
  SE: msg`South-east`,
  S: msg`South`,
  SW: msg`South-west`,
  W: msg`West`,
  NW: msg`North-west`,
};

export const PLACE_LABELS = {
  mercury: msg`Mercury`,
  venus: msg`Venus`,
  earth: msg`Earth`,
  mars: msg`Mars`,
  phobos: msg`Phobos`,
  deimos: msg`Deimos`,
  ceres: msg`Ceres`,
  jupiter: msg`Jupiter`,
  europa: msg`Europa`,
  saturn: msg`Saturn`,
  uranus: msg`Uranus`,
  neptune: msg`Neptune`,
  pluto: msg`Pluto`,
  sedna: msg`Sedna`,
  eris: msg`Eris`,
  void: msg`The Void`,
};

export const CHANNEL_LABELS = {
  region: msg`Region chat`,
  trade: msg`Trade chat`,
  recruiting: msg`Recruiting chat`,
  clan: msg`Clan chat`,
};
