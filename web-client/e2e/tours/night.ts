import { ANSWER } from '../support/server';
import { NAMES, roomHostedByAna, type Tour } from './tour';

export const gameNight: Tour = async (...tour) => {
  const { ana, visit, visitDialog, seatPlayers, visitAsStranger } = await roomHostedByAna(...tour);
  const [ben, ...others] = await seatPlayers(NAMES.slice(0, 4));
  const playlist = [
    { game: 'bridge', pace: 'survival' },
    { game: 'wordle', pace: 'race', word: 'set' },
  ];
  await ana.send('configure', { settings: { playlist, pauseSeconds: 120 } });
  await visit('night-lobby', '.lineup', `r/${ana.code}`);
  await visitDialog('night-playlist', '.chosen-mode .button >> nth=1');
  await ana.send('start');
  await ana.send('resign');
  await visit('survival-call', '.call-panel');
  await ana.send('end');
  await visit('night-break', '.up-next');
  await visitAsStranger('screen-night-break', '.up-next', `r/${ana.code}/screen`);
  await ana.send('start');
  for (const player of [ben, ...others, ana]) await player.play(ANSWER);
  await visit('night-podium', '.awards');
};
