import { otherLane } from '../support/bridge';
import { HEADER_BUTTON, NAMES, roomHostedByAna, type Tour } from './tour';

const glassBridge: Tour = async (...tour) => {
  const { ana, visit, visitDialog, seatPlayers, visitAsStranger } = await roomHostedByAna(...tour);
  const rivals = await seatPlayers(NAMES.slice(0, 3));
  await ana.send('configure', { settings: { game: 'bridge', pace: 'race', bridgeLength: 12 } });
  await ana.send('start');
  const way = await rivals[0].walkTo(5);
  await rivals[1].play(way[0], way[1], otherLane(way[2]));
  await ana.play(...way.slice(0, 3));
  await visit('bridge-play', '.strip', `r/${ana.code}`);
  await visitDialog('bridge-help', `${HEADER_BUTTON} >> nth=1`);
  await ana.play(otherLane(way[3]));
  await visit('bridge-fallen', '.retry');
  await visitAsStranger('bridge-watch', '.strip');
  await ana.walkTo(12);
  await visit('screen-bridge', '.strip', `r/${ana.code}/screen`);
  await ana.send('end');
  await visit('bridge-results', '.finale canvas', `r/${ana.code}`);
  await visit('bridge-review', 'article', `r/${ana.code}/rounds/1`);
};

const survival: Tour = async (...tour) => {
  const { ana, visit, visitDialog, seatPlayers } = await roomHostedByAna(...tour);
  const [ben, minji] = await seatPlayers(NAMES.slice(0, 2));
  await ana.send('configure', { settings: { game: 'bridge', pace: 'survival' } });
  await ana.send('start');
  await visit('survival-start', '.strip', `r/${ana.code}`);
  await Promise.all([ana.play('U'), ben.play('D'), minji.play('W')]);
  await visit('survival-reveal', '.scene-caption span');
  await visitDialog('survival-help', `${HEADER_BUTTON} >> nth=1`);
  await visit('screen-survival', '.strip', `r/${ana.code}/screen`);
  await ana.send('end');
  await visit('screen-survival-results', '.finale canvas');
  await visit('survival-results', '.finale canvas', `r/${ana.code}`);
  await visit('survival-review', 'article', `r/${ana.code}/rounds/1`);
  await ana.host({ game: 'bridge', pace: 'race', bridgeLength: 3 });
  await seatPlayers([]);
  await ana.send('start');
  await ana.walkTo(3);
  await visit('bridge-alone', '.stars', `r/${ana.code}`);
};

export const bridgeTours = { glassBridge, survival };
