title: Forest
sky: '#24503c'
roads: [coast]
