import { bridgeTours } from './bridge';
import { dailyTours } from './daily';
import { homework } from './homework';
import { lesson } from './lesson';
import { gameNight } from './night';
import { roomTours } from './room';
import { wordTours } from './word';

export const tours = {
  ...dailyTours,
  ...roomTours,
  ...wordTours,
  ...bridgeTours,
  lesson,
  gameNight,
  homework,
};
