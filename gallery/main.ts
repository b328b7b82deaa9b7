import '@fontsource/baloo-2/latin-600.css';
import { showExamples } from './examples.js';
import { gameCards } from './games.js';

document.querySelector('#games')?.append(...gameCards());
const examples = document.querySelector<HTMLElement>('#examples');
if (examples) showExamples(examples);
