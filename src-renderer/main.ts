import '@fontsource-variable/atkinson-hyperlegible-next';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './frame/App.svelte';
import { restoreLanguage } from './locales/current.svelte.ts';

await restoreLanguage();
mount(App, { target: document.body });
