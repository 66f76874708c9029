export { everyOutline as default } from '../recorded.js';
